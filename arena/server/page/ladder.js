// The ladder's standings.
/* exported ladderView, readStandings, briefStandings, ownAlias, youTag */
'use strict';

/** @returns {Promise<Standings>} */
const readStandings = () => getJson(apiUrl('standings'));

const ownAlias = async () => (known.session.role === 'team' ? (await readTeam()).alias : undefined);

const youTag = () => el('span', { class: 'tag you' }, 'you');

/** @param {Standing} row @param {string | undefined} own */
function standingName({ name, house }, own) {
  return [
    aliasLink(name),
    house && el('span', { class: 'tag' }, 'house bot'),
    name === own && youTag(),
  ];
}

/** @param {Standing[]} rows @param {string} [own] the reader's alias */
function briefStandings(rows, own) {
  return table(
    [
      { head: '#', kind: 'num place', cell: (row) => placeText(row, rows) },
      { head: 'Bot', kind: 'name', cell: (row) => standingName(row, own) },
      { head: 'Elo', kind: 'num strong', cell: ratingText },
    ],
    rows,
  );
}

/** The results site's plot of the ratings. @param {Standing[]} rows @returns {Column<Standing> | false} */
function standingsPlot(rows) {
  const bots = rows.map(({ games, elo, error95, bound }) => ({
    rated: elo !== null && games > 0,
    elo: elo ?? 0,
    error: error95 ?? 0,
    bound: bound ?? '',
  }));
  const plot = ratingPlot(bots);
  return plot && { ...plot, cell: (row) => plot.cell(rows.indexOf(row)) };
}

/** @param {Standing[]} rows @param {string | undefined} own */
function fullStandings(rows, own) {
  return table(
    [
      { head: '#', kind: 'num place', cell: (row) => placeText(row, rows) },
      { head: 'Bot', kind: 'name', cell: (row) => standingName(row, own) },
      { head: 'Version', kind: 'num quiet wide', cell: (row) => row.version },
      { head: 'Elo', kind: 'num strong', cell: ratingText },
      {
        head: '±95%',
        kind: 'num quiet roomy',
        cell: (row) => row.games > 0 && rounded(row.error95 ?? 0),
      },
      standingsPlot(rows),
      { head: 'Games', kind: 'num roomy', cell: (row) => grouped(row.games) },
      {
        head: 'W–D–L',
        kind: 'num wide',
        cell: (row) => [row.wins, row.draws, row.losses].map(grouped).join('–'),
      },
    ],
    rows,
  );
}

/** @param {Standing[]} rows @param {string | undefined} own */
function standingsCard(rows, own) {
  const teams = rows.filter(({ house }) => !house);
  const place = teams.find(({ name }) => name === own)?.place;
  return card(
    '',
    teams.length === 0 &&
      emptyState(
        'No team has a bot in play yet',
        'A bot joins the ladder as soon as it passes its checks.',
      ),
    place ? el('p', { class: 'strong' }, `You are number ${place} of ${teams.length}.`) : null,
    rows.length > 0 && fullStandings(rows, own),
    rows.some(({ games }) => games > 0) &&
      note(
        'Each line is a rating’s 95% interval: where two overlap, their order may be luck. ',
        rows.some(({ bound }) => bound) &&
          '> and < mark a bound, for a bot that has won or lost every game. ',
        'The ladder is for practice, and the final starts afresh.',
      ),
  );
}

/** @param {Visit} visit @returns {Promise<View>} */
async function ladderView(visit) {
  const [own, feed] = await Promise.all([ownAlias(), visit.watch(readStandings)]);
  const region = feed.region(({ standings, games }) => [
    pageHead('Standings', [
      countOf(standings.filter(({ house }) => !house).length, 'team'),
      el('a', { href: address('games') }, countOf(games, 'rated game')),
      el('a', { href: address('watch') }, 'Watch live'),
    ]),
    standingsCard(standings, own),
  ]);
  return { title: 'Standings', sections: [region] };
}
