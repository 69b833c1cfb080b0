// One upload: its receipt and verdict, its source, and how it has played.
/* exported uploadView, pinUpload */
'use strict';

/** @param {number | null} submission null unpins */
async function pinUpload(submission) {
  await send('PUT', apiUrl('me/final'), { submission });
  toast(
    submission === null
      ? 'Your newest on-time upload that passes enters the final.'
      : `Upload ${submission} is pinned.`,
  );
}

/** @param {Upload} upload @param {Team} team */
function uploadActions(upload, team) {
  const { id, late, status } = upload;
  if (isHost()) return hostUploadButtons(upload);
  const pinnable = !late && status !== 'rejected' && !hasPassed(team.deadline);
  if (team.pinned === id)
    return [!hasPassed(team.deadline) && actionButton('Unpin', () => pinUpload(null))];
  return [pinnable && actionButton('Pin for the final', () => pinUpload(id))];
}

/** A team is told its members' names, but no id besides the reader's. @param {string} id @param {Person[]} people */
function senderName(id, people) {
  if (id === 'host') return 'the host';
  if (id === known.session.id) return known.session.name || id;
  const name = isHost() ? people.find((person) => person.id === id)?.name : 'a teammate';
  return name && name !== id ? `${name} (${id})` : id;
}

/** @param {Upload} upload @param {Team} team @param {Person[]} people whom the reader may know of */
function receiptCard(upload, team, people) {
  const { id, filename } = upload;
  const role =
    finalEntry(team) === id ? 'This upload enters it.' : 'This upload does not enter it now.';
  return card(
    'Receipt',
    details([
      ['Received', [fullTime(upload.received, true), upload.late ? ', late' : ', on time']],
      ['File', `${filename}, ${sizeText(upload.bytes)}`],
      ['Sent by', senderName(upload.sender, people)],
      ['SHA-256', el('code', {}, upload.sha256)],
      ['The final', [role, team.pinned === id && chip('pinned')]],
    ]),
    actions(
      uploadActions(upload, team),
      !isHost() && buttonLink('Open in the editor', address('editor', { upload: id })),
      downloadLink('Download', apiUrl(`submissions/${id}/source`), filename),
    ),
  );
}

/** @param {Route} route @param {Upload} upload @param {Tally[]} opponents */
function opponentTalliesCard(route, upload, opponents) {
  /** @param {Tally} tally @returns {Results} */
  const results = ({ wins, draws, losses }) => [wins, draws, losses];
  /** @param {Tally} tally */
  const link = ({ name }) =>
    el('a', { class: 'bot-name', href: addressWith(route, { opponent: name, kind: '' }) }, name);
  if (opponents.length === 0) {
    return card('By opponent', emptyState('No ladder games yet', 'Its results will appear here.'));
  }
  return card(
    'By opponent',
    el(
      'div',
      { class: 'tall' },
      table(
        [
          { head: 'Opponent', cell: link },
          { head: 'W–D–L', kind: 'num', cell: (tally) => results(tally).join('–') },
          { head: '', kind: 'share roomy', cell: (tally) => resultsBar(results(tally)) },
          {
            head: 'Score',
            kind: 'num strong',
            cell: (tally) => percent(scoreOf(results(tally)), 0),
          },
        ],
        opponents,
      ),
    ),
    upload.elo !== null &&
      note(
        `Rated ${ratingText(upload)} ± ${upload.error95?.toFixed(0)} Elo after ${countOf(upload.games, 'game')}.`,
      ),
  );
}

/** The files are read only when the reader asks. @param {number} id */
function sourceCard(id) {
  const shown = el('div');
  const picker = el('div', { class: 'toolbar' });
  let latest = '';
  /** @param {UploadedFile} file */
  const show = async ({ name, text, bytes }) => {
    latest = name;
    const content = !text
      ? emptyState('This file is not text', `It has ${sizeText(bytes)}.`)
      : await getText(apiUrl(`submissions/${id}/files`, { file: name })).then(
          (source) => textBlock(name, source),
          (error) => emptyState('This file cannot be shown', messageOf(error)),
        );
    if (name === latest) shown.replaceChildren(content);
  };
  const open = async () => {
    /** @type {{files: UploadedFile[]}} */
    const { files } = await getJson(apiUrl(`submissions/${id}/files`));
    if (files.length === 0) return picker.replaceChildren(emptyState('It holds no files'));
    const first = files.findIndex(({ name }) => name === mainFile(files));
    picker.replaceChildren(
      choice(
        'File',
        files.map(({ name }, index) => [index, name]),
        `${first}`,
        (index) => show(files[Number(index)]),
      ),
    );
    picker.querySelector('select')?.focus();
    await show(files[first]);
  };
  picker.append(actionButton('Show the files', open));
  return card('Source', picker, shown);
}

/** @param {Visit} visit @param {number} id @param {Tally[]} opponents */
async function uploadGamesCard(visit, id, opponents) {
  // The menu is made once, so it also lists those whom the bot has yet to meet.
  const names = [...opponents, ...(await readStandings()).standings].map(({ name }) => name);
  const { kind, opponent, result, before } = visit.route.query;
  /** @type {([string, string] | false)[]} */
  const offered = [
    ['', 'ladder'],
    known.contest.published && ['final', 'final'],
    isHost() && ['milestone', 'milestones'],
  ];
  const kinds = offered.filter((option) => !!option);
  return gameListCard(
    visit,
    'Games',
    apiUrl(`submissions/${id}/games`, { kind, opponent, result, before }),
    [
      kinds.length > 1 && queryMenu(visit.route, 'Played in', 'kind', kinds),
      ...gameFilterMenus(visit.route, [...new Set(names)]),
    ],
  );
}

/** @param {Visit} visit @returns {Promise<View>} */
async function uploadView(visit) {
  const [id] = visit.route.numbers;
  const feed = await visit.watch(async () => {
    const upload = await readUpload(id);
    const passed = upload.status === 'passed';
    /** @type {[Team, {opponents: Tally[]}]} */
    const [team, { opponents }] = await Promise.all([
      readTeam(upload.team),
      passed ? getJson(apiUrl(`submissions/${id}/opponents`)) : { opponents: [] },
    ]);
    return { upload, passed, team, opponents };
  });
  const [games, { people }] = await Promise.all([
    uploadGamesCard(visit, id, feed.data.opponents),
    isHost() ? readOverview() : { people: [] },
  ]);
  const title = `Upload ${id}`;
  const region = feed.region(({ upload, passed, team, opponents }) => {
    games.hidden = !passed;
    return [
      pageHead(title, [teamLink(team.team, `All uploads of ${team.team}`), upload.language]),
      el('section', { class: 'card stack' }, verdictContent(upload)),
      cards(
        receiptCard(upload, team, people),
        passed && opponentTalliesCard(visit.route, upload, opponents),
      ),
    ];
  });
  return { title, sections: [region, sourceCard(id), games] };
}
