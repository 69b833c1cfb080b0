// The list of games. Its filters, order and page are all in the address.
/* exported gamesView */
'use strict';

const gamesPerPage = 50;

/** What each column sorts by. @param {Run} run @param {Route['query']} query */
function sortKeys(run, query) {
  const names = run.bots
    .map(({ name }) => name)
    .sort(new Intl.Collator('en', { numeric: true }).compare);
  const alphabetical = run.bots.map(({ name }) => names.indexOf(name));
  /** @type {Record<string, (row: GameRow) => number>} */
  const keys = {
    game: (row) => row[0],
    south: (row) => alphabetical[row[1]],
    north: (row) => alphabetical[row[2]],
    margin: (row) => seenBy(query.bot, row, row[3]) ?? 0,
    moves: (row) => row[4],
  };
  return new Map(Object.entries(keys));
}

/**
 * The games in order, up to at least the first `wanted`. The whole list is loaded only to filter
 * it or to sort it by something other than the id.
 * @param {Run} run @param {Route['query']} query @param {number} wanted
 */
async function findGames(run, query, wanted) {
  const tests = gameTests(query);
  const { sort = 'game', order } = query;
  const direction = order === 'down' ? -1 : 1;
  const key = sortKeys(run, query).get(sort) ?? ((row) => row[0]);
  const whole = tests.length > 0 || sort !== 'game';
  const { chunks, size } = run.list;
  const waiting = direction > 0 ? [...chunks] : [...chunks].reverse();
  /** @type {GameRow[]} */
  const rows = [];
  while (waiting.length > 0 && (whole || rows.length < wanted)) {
    const batch = waiting.splice(0, whole ? 20 : Math.ceil((wanted - rows.length) / size));
    for (const loaded of await Promise.all(batch.map((chunk) => loadRows(run, chunk)))) {
      rows.push(...loaded.filter((row) => tests.every((test) => test(row))));
    }
  }
  rows.sort((a, b) => direction * (key(a) - key(b)) || a[0] - b[0]);
  return { rows, total: whole ? rows.length : run.list.count };
}

/** @param {GameRow} row */
function endingOf([, , , margin, , ending, , , counted]) {
  if (margin === null) return 'both forfeited';
  const words =
    ending === 'normal' ? 'played out' : `${sideNames[margin > 0 ? 1 : 0]}: ${causeWords[ending]}`;
  return counted === null ? `${words}, in a void pair` : words;
}

/** A phone has no room for the column of endings, so it tells the unusual ones here. @param {GameRow} row @param {string} [bot] */
function marginCell(row, bot) {
  const isUsual = row[5] === 'normal' && row[8] !== null;
  return [
    signed(seenBy(bot, row, row[3]) ?? null),
    !isUsual && el('small', { class: 'cramped' }, endingOf(row)),
  ];
}

/** @param {Run} run @param {Route['query']} query @param {GameRow[]} rows */
function gamesTable(run, query, rows) {
  /** @param {string} name @param {string} sort */
  const sortable = (name, sort) => {
    const active = sort === (query.sort ?? 'game');
    const down = query.order === 'down';
    const href = address('games', {
      ...query,
      page: '',
      sort,
      order: active && !down ? 'down' : '',
    });
    const sorted = active ? (down ? 'descending' : 'ascending') : undefined;
    return { head: el('a', { href }, name), sorted };
  };
  /** @param {0 | 1} side @returns {(row: GameRow) => Child} */
  const player =
    (side) =>
    ([, south, north, margin]) =>
      el(
        'span',
        { class: (margin ?? 0) * (side ? -1 : 1) > 0 ? 'winner' : 'other' },
        botLink(run, side ? north : south),
      );
  /** @param {GameRow} row @param {string} text */
  const gameLink = (row, text) => el('a', { href: address(`game/${row[0]}`) }, text);
  return table(
    [
      { ...sortable('Game', 'game'), kind: 'strong', cell: (row) => gameLink(row, `${row[0]}`) },
      !!(run.swiss ?? run.bracket) && {
        head: 'Round',
        kind: 'wide',
        cell: (row) => row[6] || 'house',
      },
      { ...sortable('South', 'south'), kind: 'rival', cell: player(0) },
      { ...sortable('North', 'north'), kind: 'rival', cell: player(1) },
      {
        ...sortable('Margin', 'margin'),
        kind: 'num',
        cell: (row) => marginCell(row, query.bot),
      },
      countsPairs(run, query) && {
        head: 'Pair',
        kind: 'roomy',
        cell: (row) => (row[8] === null ? 'void' : tintOf(seenBy(query.bot, row, row[8]) ?? 0)),
      },
      { ...sortable('Moves', 'moves'), kind: 'num roomy', cell: (row) => row[4] },
      { head: 'Ending', kind: 'roomy quiet', cell: endingOf },
      {
        head: '',
        kind: 'num roomy',
        cell: (row) =>
          row[7] ? gameLink(row, 'Replay') : el('span', { class: 'quiet' }, 'no replay'),
      },
    ],
    rows,
  );
}

/** @param {Run} run @param {Route['query']} query @param {number} total */
function gamesHead(run, query, total) {
  const [bot, against] = [query.bot, query.against].map(
    (key) => run.bots[Number(key || NaN)]?.name,
  );
  const { count } = run.list;
  return pageHead('Games', [
    total === count ? countOf(total, 'game') : `${grouped(total)} of ${grouped(count)}`,
    countsPairs(run, query) && query.result && `from its ${query.result} pairs`,
    `margins are for ${bot ?? 'South'}`,
    against && `against ${against}`,
    'the winner is in bold',
  ]);
}

/** @param {string} reason */
function noGamesCard(reason) {
  return card('', `${reason} `, el('a', { href: address('games') }, 'Show all games'));
}

/** @param {Run} run @param {Route} route @returns {Promise<View>} */
async function gamesView(run, { query }) {
  const filters = gameFilters(run, query);
  const problem =
    query.sort && !sortKeys(run, query).has(query.sort)
      ? `Games cannot be sorted by “${query.sort}”.`
      : filterProblem(run, query);
  if (problem)
    return { title: 'Games', sections: [pageHead('Games'), filters, noGamesCard(problem)] };
  const asked = Math.max(1, Math.floor(Number(query.page)) || 1);
  const { rows, total } = await findGames(run, query, asked * gamesPerPage);
  const pages = Math.max(1, Math.ceil(total / gamesPerPage));
  const page = Math.min(asked, pages);
  /** @param {string} text @param {number} to */
  const turn = (text, to) =>
    to >= 1 && to <= pages
      ? el('a', { class: 'button', href: address('games', { ...query, page: to }) }, text)
      : el('span');
  return {
    title: 'Games',
    sections: [
      gamesHead(run, query, total),
      filters,
      run.replays.missing > 0 &&
        el(
          'p',
          { class: 'note' },
          `To keep the site small, replays are left out for ${countOf(run.replays.missing, 'game')}. `,
          'Open any game to see how to add its replay.',
        ),
      total > 0
        ? card(
            '',
            gamesTable(run, query, rows.slice((page - 1) * gamesPerPage, page * gamesPerPage)),
          )
        : run.list.count > 0
          ? noGamesCard('No game passes all of these filters.')
          : card('', 'No game has ended yet.'),
      pages > 1 &&
        el(
          'div',
          { class: 'pager' },
          turn('Previous', page - 1),
          `Page ${grouped(page)} of ${grouped(pages)}`,
          turn('Next', page + 1),
        ),
    ],
  };
}
