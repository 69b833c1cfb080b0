// Where an open contest's invitation leads: a team is named, and gets its link.
/* exported joinView */
'use strict';

/** @param {{team: string, link: string}} joined */
function joinedContent({ team, link }) {
  return [
    el('h1', { tabindex: -1 }, `Welcome, ${team}`),
    el(
      'p',
      {},
      'This link is your team’s only key. Save it now, and share it with your teammates alone.',
    ),
    copyBox(link),
    actions(buttonLink('I have saved it: sign in', link, 'primary')),
  ];
}

/** @returns {Promise<View>} */
async function joinView() {
  const invitation = location.hash.split('/')[2] ?? '';
  const { team: current } = known.session;
  const form = actionForm(
    async ({ team }) => {
      const joined = await send('POST', apiUrl('join'), { invitation, team: team.trim() });
      box.replaceChildren(...joinedContent(joined));
      box.querySelector('h1')?.focus();
    },
    field('Your team’s name', el('input', { name: 'team', required: true, autocomplete: 'off' })),
    actions(el('button', { class: 'primary' }, 'Join')),
  );
  const box = el(
    'section',
    { class: 'card message' },
    el('h1', {}, `Join ${contestTitle()}`),
    el(
      'p',
      {},
      'Name your team, and you get a link that signs it in. If a teammate has joined already, ask them for that link.',
    ),
    current &&
      callout('waiting', el('p', {}, 'You are already signed in as ', teamLink(current), '.')),
    form,
  );
  return { title: 'Join', sections: [box] };
}
