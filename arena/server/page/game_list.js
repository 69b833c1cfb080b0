// Lists of games, with their filters and pages.
/* exported gameListView, gameListCard, gameFilterMenus, outcomeLink */
'use strict';

/** @param {ListedGame} game */
function outcomeDetail({ margin, termination }) {
  if (termination !== 'normal') return ` (${causeWords[termination]})`;
  return margin ? ` by ${Math.abs(margin)}` : '';
}

/** The result, as one bot saw it if the list is that bot's. It leads to the replay. @param {ListedGame} game */
function outcomeLink(game) {
  const words = game.result
    ? { won: 'Won', drawn: 'Drawn', lost: 'Lost' }[game.result]
    : { south: 'South won', north: 'North won', draw: 'Drawn', none: 'Both forfeited' }[
        game.winner
      ];
  const href = address(`game/${game.id}`);
  return el('a', { class: `outcome ${game.result ?? ''}`, href }, words + outcomeDetail(game));
}

/** @param {ListedGame[]} games */
function listedGamesTable(games) {
  const ofOneBot = games[0].result !== undefined;
  /** @param {string} head @param {'south' | 'north' | 'opponent'} who @returns {Column<ListedGame>} */
  const bot = (head, who) => ({
    head,
    cell: (game) => aliasLink(game[who] ?? '', gameNumbers(game.id).final),
  });
  return table(
    [
      {
        head: 'Game',
        kind: 'place roomy',
        cell: ({ id }) => el('a', { href: address(`game/${id}`) }, gameNumbers(id).game),
      },
      ...(ofOneBot
        ? [bot('Opponent', 'opponent')]
        : [bot('South', 'south'), bot('North', 'north')]),
      ofOneBot && {
        head: 'Seat',
        kind: 'quiet roomy',
        cell: ({ side }) => (side === 'south' ? 'South' : 'North'),
      },
      { head: 'Result', kind: 'wraps', cell: outcomeLink },
      { head: 'Played', kind: 'num quiet roomy', cell: ({ time }) => shortTime(time) },
    ],
    games,
  );
}

/** This address with some of its query changed. @param {Route} route @param {Record<string, string | number>} changes */
function addressWith({ page, numbers, query }, changes) {
  return address([page, ...numbers].join('/'), { ...query, before: '', ...changes });
}

/** A menu that sets one key of the query. @param {Route} route @param {string} label @param {string} key @param {[string, string][]} options */
function queryMenu(route, label, key, options) {
  const chosen = route.query[key] ?? '';
  /** @type {[string, string][]} */
  const unlisted = options.some(([value]) => value === chosen) ? [] : [[chosen, chosen]];
  return choice(label, [...options, ...unlisted], chosen, (value) => {
    location.hash = addressWith(route, { [key]: value });
  });
}

/** @param {string[]} names @returns {[string, string][]} */
function nameOptions(names) {
  const sorted = [...names].sort((a, b) => a.localeCompare(b));
  return [['', 'any'], ...sorted.map((name) => /** @type {[string, string]} */ ([name, name]))];
}

/** @param {Route} route @param {string[]} opponents */
function gameFilterMenus(route, opponents) {
  return [
    queryMenu(route, 'Opponent', 'opponent', nameOptions(opponents)),
    queryMenu(route, 'Result', 'result', [
      ['', 'any'],
      ['won', 'won'],
      ['drawn', 'drawn'],
      ['lost', 'lost'],
    ]),
  ];
}

/** @param {Route['query']} query @param {boolean} hasOlder whether the search stopped early */
function whyNoGames({ name, opponent, result, before }, hasOlder) {
  if (opponent && opponent === name)
    return emptyState('No game matches', `${name} cannot be its own opponent.`);
  if (hasOlder) return emptyState('No recent game matches', 'An older one may.');
  if (!opponent && !result && !before)
    return emptyState('No games yet', 'They appear here as they are played.');
  const asked = [before && 'older', result, 'game', opponent && `against “${opponent}”`];
  return emptyState('No game matches', `There is no ${asked.filter(Boolean).join(' ')}.`);
}

/** @param {Route} route @param {GameList} list */
function gamePage(route, { games, next }) {
  const { before } = route.query;
  return [
    games.length > 0 ? listedGamesTable(games) : whyNoGames(route.query, next !== null),
    actions(
      before && buttonLink('Newest', addressWith(route, {})),
      next !== null && buttonLink('Older', addressWith(route, { before: next })),
    ),
  ];
}

/** @param {Visit} visit @param {string} title @param {string} url @param {Child[]} menus */
async function gameListCard(visit, title, url, menus) {
  const feed = await visit.watch(() => getJson(url));
  return card(
    title,
    el('div', { class: 'toolbar' }, menus),
    feed.region((list) => gamePage(visit.route, list)),
  );
}

/** The aliases that a list can be narrowed to. @param {Route['query']} query */
async function listedNames({ kind, final }) {
  if (kind !== 'final') return (await readStandings()).standings.map(({ name }) => name);
  if (isHost() && final) {
    /** @type {Partial<FinalResults>} */
    const { ranking = [] } = await getJson(apiUrl('host/final', { final }));
    return ranking.map(({ alias }) => alias);
  }
  /** @type {PublishedFinal} */
  const { ranking } = await getJson(apiUrl('final'));
  return ranking.map(({ name }) => name);
}

/** @param {Visit} visit @returns {Promise<View>} */
async function gameListView(visit) {
  const { kind, name, opponent, result, before } = visit.route.query;
  const final = isHost() ? visit.route.query.final : '';
  const names = await listedNames(visit.route.query);
  const menus = [
    queryMenu(visit.route, 'Bot', 'name', nameOptions(names)),
    ...(name
      ? gameFilterMenus(
          visit.route,
          names.filter((other) => other !== name),
        )
      : []),
  ];
  const url = apiUrl('games', { kind, final, before, ...(name && { name, opponent, result }) });
  const title = name ? `Games of ${name}` : 'Games';
  const head = pageHead(title, [
    kind === 'final' ? `In ${final ? `final ${final}` : 'the final'}` : 'On the ladder',
    'newest first',
  ]);
  return { title, sections: [head, await gameListCard(visit, '', url, menus)] };
}
