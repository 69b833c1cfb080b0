// The filters of the list of games: their menus, their tests, and what is wrong with a bad one.
/* exported gameFilters, gameTests, filterProblem, countsPairs */
'use strict';

/** @typedef {{label: string, key: string, noun: string, options: [string | number, string][]}} Filter */

/** Whether a result is that of the chosen bot's pair. @param {Run} run @param {Route['query']} query */
const countsPairs = (run, { bot }) => run.scoring === 'pair' && !!bot;

/** @param {Run} run @param {Route['query']} query @returns {Filter[]} */
function filtersOf(run, query) {
  /** @type {[number, string][]} */
  const bots = run.bots.map(({ name }, bot) => [bot, name]);
  bots.sort((a, b) => a[1].localeCompare(b[1], 'en', { numeric: true }));
  const rounds = (run.swiss ?? run.bracket)?.rounds ?? [];
  const [won, drawn, lost] = countsPairs(run, query)
    ? ['Pair won', 'Pair drawn', 'Pair lost']
    : query.bot
      ? ['Won', 'Drawn', 'Lost']
      : ['South won', 'Drawn', 'North won'];
  const endings = { normal: 'played out', forfeit: 'any forfeit', ...causeWords };
  return [
    { label: 'Bot', key: 'bot', noun: 'bot', options: bots },
    { label: 'Opponent', key: 'against', noun: 'bot', options: bots },
    {
      label: 'Result',
      key: 'result',
      noun: 'result',
      options: Object.entries({ won, drawn, lost }),
    },
    { label: 'Ending', key: 'ending', noun: 'ending', options: Object.entries(endings) },
    {
      label: 'Round',
      key: 'round',
      noun: 'round',
      options: rounds.map((_, index) => [index + 1, `${index + 1}`]),
    },
  ];
}

/** @param {Filter} filter @param {Route['query']} query */
const isUnknown = ({ key, options }, query) =>
  !!query[key] && !options.some(([value]) => `${value}` === query[key]);

/** Why these filters can match no game, if so. @param {Run} run @param {Route['query']} query */
function filterProblem(run, query) {
  const unknown = filtersOf(run, query).find((filter) => isUnknown(filter, query));
  if (unknown) return `This run has no ${unknown.noun} “${query[unknown.key]}”.`;
  if (!query.bot) return '';
  const { name } = run.bots[Number(query.bot)];
  if (query.against === query.bot) return `${name} cannot be its own opponent.`;
  const meetings = meetingsOf(run, Number(query.bot));
  if (meetings.size === 0) return `${name} has no game that counts.`;
  if (query.against && !meetings.has(Number(query.against)))
    return `${name} and ${run.bots[Number(query.against)].name} have no game with each other.`;
  return '';
}

/** @param {Run} run @param {Route['query']} query */
function gameFilters(run, query) {
  const menus = filtersOf(run, query).map((filter) => {
    const { label, key, options } = filter;
    /** @type {[string, string][]} */
    const unknown = isUnknown(filter, query) ? [[query[key], `Unknown: ${query[key]}`]] : [];
    /** @param {string} value */
    const choose = (value) => {
      location.hash = address('games', { ...currentRoute().query, page: '', [key]: value });
    };
    const all = [...unknown, ...options];
    return all.length > 0 && choice(label, [['', 'Any'], ...all], query[key], choose);
  });
  return el('div', { class: 'toolbar' }, menus);
}

/**
 * One test for each filter that is set. A bot's results are those that the standings count.
 * @param {Route['query']} query
 */
function gameTests({ bot, against, result, ending, round }) {
  /** @param {string} wanted @returns {(row: GameRow) => boolean} */
  const plays = (wanted) => (row) => row[1] === Number(wanted) || row[2] === Number(wanted);
  const sign = ['lost', 'drawn', 'won'].indexOf(result) - 1;
  /** @type {(((row: GameRow) => boolean) | '')[]} */
  const tests = [
    bot && plays(bot),
    against && plays(against),
    result && ((row) => Math.sign((bot ? seenBy(bot, row, row[8]) : row[3]) ?? NaN) === sign),
    ending && ((row) => (ending === 'forfeit' ? row[5] !== 'normal' : row[5] === ending)),
    round && ((row) => row[6] === Number(round)),
  ];
  return tests.filter((test) => !!test);
}
