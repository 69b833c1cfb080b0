// The site's addresses, such as #/game/12/5 and #/games?bot=2&result=lost.
/* exported currentRoute, address, botLink */
'use strict';

/** @typedef {{page: string, numbers: number[], query: Record<string, string>}} Route */

/**
 * @typedef {object} View
 * @property {string} title
 * @property {(HTMLElement | false | null)[]} sections
 * @property {boolean} [settled] new results cannot change it
 */

/** @returns {Route} */
function currentRoute() {
  const [path, query] = location.hash.replace(/^#\/?/, '').split('?');
  const [page, ...numbers] = path.split('/');
  return {
    page,
    numbers: numbers.map(Number),
    query: Object.fromEntries(new URLSearchParams(query)),
  };
}

/** Empty values are left out. @param {string} path @param {Record<string, string | number>} query */
function address(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== '');
  const text = new URLSearchParams(given.map(([key, value]) => [key, `${value}`])).toString();
  return `#/${path}${text && '?'}${text}`;
}

/** @param {Run} run @param {number} bot */
function botLink(run, bot) {
  const { name, address: href = address(`bot/${bot}`) } = run.bots[bot];
  return el('a', { class: 'bot-name', href, title: name }, breakable(name));
}
