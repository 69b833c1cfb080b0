// The host posts and removes notices.
/* exported hostNoticesCard */
'use strict';

/** @param {Contest['notices'][number]} posted */
function postedNotice({ id, time, text }) {
  const remove = () =>
    ask('Remove this notice?', [text], 'Remove', () =>
      send('DELETE', apiUrl(`host/notices/${id}`)),
    );
  return el(
    'li',
    {},
    el('div', {}, el('p', { class: 'as-typed' }, text), el('small', {}, shortTime(time))),
    actionButton('Remove', remove),
  );
}

/** @param {Feed<Overview>} feed */
function hostNoticesCard(feed) {
  const form = actionForm(
    async ({ text }) => {
      await send('POST', apiUrl('host/notices'), { text });
      form.reset();
      toast('The notice is posted.');
    },
    field(
      'A new notice, which shows on every open page',
      el('textarea', { name: 'text', rows: 3, required: true }),
    ),
    actions(el('button', { class: 'primary' }, 'Post')),
  );
  return card(
    'Notices',
    form,
    feed.region(() => el('ul', { class: 'rows' }, known.contest.notices.map(postedNotice))),
  );
}
