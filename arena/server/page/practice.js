// A team's practice pairs: the form that asks for one, and those asked for.
/* exported practiceCard */
'use strict';

/** @param {Practice[]} pairs */
function practiceTable(pairs) {
  return table(
    [
      { head: 'Asked', kind: 'quiet roomy', cell: ({ requested }) => shortTime(requested) },
      { head: 'Your bot', cell: ({ submission }) => uploadLink(submission) },
      { head: 'Opponent', cell: ({ opponent }) => aliasLink(opponent) },
      {
        head: 'Games',
        kind: 'wraps',
        cell: ({ finished, games }) => {
          if (!finished) return chip('waiting', 'waiting');
          return games.length > 0 ? commaList(games.map(outcomeLink)) : 'It could not be played.';
        },
      },
    ],
    pairs,
  );
}

/** @param {Team} team @param {Standing[]} standings */
function practiceFields(team, standings) {
  const passed = team.uploads.filter(({ status }) => status === 'passed').reverse();
  // By name, since an order that follows the ratings would shift under the reader's hand.
  const opponents = [...standings].sort(
    (a, b) => +b.house - +a.house || a.name.localeCompare(b.name),
  );
  if (passed.length === 0 || opponents.length === 0) {
    return emptyState(
      'Nothing to practise with yet',
      'Once an upload has passed, it can play any bot in the standings.',
    );
  }
  return el(
    'div',
    { class: 'toolbar' },
    menu(
      'Your bot',
      'submission',
      passed.map(({ id, version }) => [id, `Upload ${id} (version ${version})`]),
    ),
    menu(
      'Opponent',
      'opponent',
      opponents.map(({ name, house }) => [name, house ? `${name} (house bot)` : name]),
    ),
    el('button', {}, 'Play a pair'),
  );
}

/** @param {Visit} visit @param {Feed<Team>} team */
async function practiceCard(visit, team) {
  const feed = await visit.watch(() => Promise.all([readStandings(), getJson(apiUrl('practice'))]));
  const form = actionForm(
    ({ submission, opponent }) =>
      send('POST', apiUrl('practice'), { submission: Number(submission), opponent }),
    feed.region(([{ standings }]) => practiceFields(team.data, standings)),
  );
  return card(
    'Practice',
    form,
    feed.region(([, { practice }]) => practice.length > 0 && practiceTable(practice)),
    team.region(({ practice_left: left }) =>
      note(
        `Two unrated games that no other team sees. ${left} of ${countOf(known.contest.practice_an_hour, 'pair')} an hour left.`,
      ),
    ),
  );
}
