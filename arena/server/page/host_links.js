// The host's care of links, the roster and backups. A link is shown only when asked for, since
// the host's screen may be on a projector.
/* exported linksCard, linkButtons */
'use strict';

/** @param {string} title @param {string} link @param {string} advice */
const showLink = (title, link, advice) => tell(title, [copyBox(link), advice]);

/** @param {string} id @param {string} what @param {string} warning @param {string} advice */
async function reissueLink(id, what, warning, advice) {
  let link = '';
  const reissue = async () =>
    ({ link } = await send('POST', apiUrl(`host/people/${encodeURIComponent(id)}/link`)));
  if (await ask(`Reissue ${what}?`, [warning], 'Reissue', reissue))
    await showLink('The new link', link, advice);
}

/** @param {Person} person */
function linkButtons({ id, name, link }) {
  const what = `the link of ${name || id}`;
  const advice = `Send it to ${name || id} alone: whoever has it can act for the team.`;
  const warning = 'The old link stops working, and whoever used it is signed out.';
  return [
    actionButton('Show link', () => showLink(`The link of ${name || id}`, link, advice)),
    actionButton('Reissue', () => reissueLink(id, what, warning, advice)),
  ];
}

async function rereadRoster() {
  const text =
    'People join, leave and change teams as the file now says. The links of those who left stop working. No upload is lost.';
  let change = { joined: 0, left: 0, moved: 0, emptied: /** @type {string[]} */ ([]) };
  const read = async () => (change = await send('POST', apiUrl('host/roster')));
  if (!(await ask('Read the roster again?', [text], 'Read it', read))) return;
  const { joined, left, moved, emptied } = change;
  await tell('The roster is read', [
    `${joined} joined, ${left} left and ${moved} changed teams.`,
    emptied.length > 0 &&
      callout(
        'bad',
        el(
          'p',
          {},
          'Nobody is left in ',
          commaList(emptied.map((team) => teamLink(team))),
          '. The uploads are kept, but they no longer play, and enter no new final. If that is a mistake, correct the roster and read it again.',
        ),
      ),
  ]);
}

/** An open contest has no roster, so nobody can lose anything by this. */
async function rereadWelcome() {
  await send('POST', apiUrl('host/roster'));
  toast('The welcome is read again.');
}

/** @param {string} invitation */
function invitationButtons(invitation) {
  const advice = 'Whoever has it can name a team and join.';
  const warning = 'The old invitation stops working. Teams that have joined keep their links.';
  return [
    actionButton('Show', () => showLink('The invitation', invitation, advice)),
    actionButton('Reissue', () => reissueLink('invitation', 'the invitation', warning, advice)),
  ];
}

/** @param {Overview} overview */
function linksCard({ invitation }) {
  const reissueOwn = () =>
    reissueLink(
      'host',
      'your own link',
      'Your old link stops working, and your other browsers are signed out. This one stays signed in.',
      'Save it now. It is also in links.csv, in the contest’s folder.',
    );
  return card(
    'Links and files',
    el(
      'ul',
      { class: 'rows' },
      invitation &&
        actionRow(
          'The invitation',
          'Send it to all who may join.',
          ...invitationButtons(invitation),
        ),
      actionRow(
        'Everyone’s links',
        'A sheet for a mail merge. Keep it secret.',
        downloadLink('Download', apiUrl('host/links.csv'), 'links.csv'),
      ),
      actionRow(
        invitation ? 'The welcome' : 'The roster and the welcome',
        'After you have edited a file.',
        actionButton('Read again', invitation ? rereadWelcome : rereadRoster),
      ),
      actionRow(
        'Your own link',
        'If someone else has seen it.',
        actionButton('Reissue', reissueOwn),
      ),
      actionRow(
        'A backup',
        'The whole contest, as it is now.',
        downloadLink('Download', apiUrl('host/backup'), 'backup.tar'),
      ),
    ),
  );
}
