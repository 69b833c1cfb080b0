// The list of games. Its filters, order and page are all in the address.
/* exported gamesView */
'use strict';

const gamesPerPage = 50;

/** The margin of `bot`, or South's if none is chosen. @param {GameRow} row @param {string} [bot] */
function marginFor([, , north, margin], bot) {
  return margin !== null && bot === `${north}` ? -margin : margin;
}

/** One test for each filter that is set. @param {Route['query']} query */
function gameTests({ bot, against, result, ending, round }) {
  /** @param {string} wanted @returns {(row: GameRow) => boolean} */
  const plays = (wanted) => (row) => row[1] === Number(wanted) || row[2] === Number(wanted);
  const sign = ['lost', 'drawn', 'won'].indexOf(result) - 1;
  /** @type {(((row: GameRow) => boolean) | '')[]} */
  const tests = [
    bot && plays(bot),
    against && plays(against),
    result && ((row) => Math.sign(marginFor(row, bot) ?? NaN) === sign),
    ending && ((row) => (ending === 'forfeit' ? row[5] !== 'normal' : row[5] === ending)),
    round && ((row) => row[6] === Number(round)),
  ];
  return tests.filter((test) => !!test);
}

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
    margin: (row) => marginFor(row, query.bot) ?? 0,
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
  return { rows, total: whole ? rows.length : run.games };
}

/** @param {Run} run @param {Route['query']} query */
function gameFilters(run, query) {
  /** @param {string} label @param {string} key @param {[string | number, string][]} options */
  const filter = (label, key, options) =>
    choice(label, [['', 'Any'], ...options], query[key], (value) => {
      location.hash = address('games', { ...currentRoute().query, page: '', [key]: value });
    });
  /** @type {[number, string][]} */
  const bots = run.bots.map(({ name }, bot) => [bot, name]);
  bots.sort((a, b) => a[1].localeCompare(b[1], 'en', { numeric: true }));
  const rounds = (run.swiss ?? run.bracket)?.rounds ?? [];
  return el(
    'div',
    { class: 'toolbar' },
    filter('Bot', 'bot', bots),
    filter('Opponent', 'against', bots),
    filter('Result', 'result', [
      ['won', query.bot ? 'Won' : 'South won'],
      ['drawn', 'Drawn'],
      ['lost', query.bot ? 'Lost' : 'North won'],
    ]),
    filter('Ending', 'ending', [
      ['normal', 'played out'],
      ['forfeit', 'any forfeit'],
      ...Object.entries(causeWords),
    ]),
    rounds.length > 0 &&
      filter(
        'Round',
        'round',
        rounds.map((_, index) => [index + 1, `${index + 1}`]),
      ),
  );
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
      !!(run.swiss ?? run.bracket) && { head: 'Round', kind: 'wide', cell: (row) => row[6] },
      { ...sortable('South', 'south'), cell: player(0) },
      { ...sortable('North', 'north'), cell: player(1) },
      {
        ...sortable('Margin', 'margin'),
        kind: 'num',
        cell: (row) => signed(marginFor(row, query.bot)),
      },
      { ...sortable('Moves', 'moves'), kind: 'num roomy', cell: (row) => row[4] },
      {
        head: 'Ending',
        kind: 'roomy quiet',
        cell: ([, , , margin, , ending]) =>
          margin === null
            ? 'both forfeited'
            : ending === 'normal'
              ? 'played out'
              : causeWords[ending],
      },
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

/** @param {Run} run @param {Route} route @returns {Promise<View>} */
async function gamesView(run, { query }) {
  const asked = Math.max(1, Math.floor(Number(query.page)) || 1);
  const { rows, total } = await findGames(run, query, asked * gamesPerPage);
  const pages = Math.max(1, Math.ceil(total / gamesPerPage));
  const page = Math.min(asked, pages);
  /** @param {string} text @param {number} to */
  const turn = (text, to) =>
    to >= 1 && to <= pages
      ? el('a', { class: 'button', href: address('games', { ...query, page: to }) }, text)
      : el('span');
  const whose = run.bots[Number(query.bot || NaN)]?.name ?? 'South';
  return {
    title: 'Games',
    sections: [
      pageHead('Games', [
        total === run.games ? countOf(total, 'game') : `${grouped(total)} of ${grouped(run.games)}`,
        `margins are for ${whose}`,
        'the winner is in bold',
      ]),
      gameFilters(run, query),
      run.replays.missing > 0 &&
        el(
          'p',
          { class: 'note' },
          `To keep the site small, replays are left out for ${countOf(run.replays.missing, 'game')}. `,
          'Open any game to see how to add its replay.',
        ),
      card(
        '',
        total === 0
          ? 'No game fits.'
          : gamesTable(run, query, rows.slice((page - 1) * gamesPerPage, page * gamesPerPage)),
      ),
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
