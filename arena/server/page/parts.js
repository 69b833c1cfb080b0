// Small pieces that many views share.
/* exported chip, note, emptyState, callout, cards, actions, details, textBlock, messageView,
   teamLink, uploadLink, aliasLink, gamesAddress, gameNumbers, ratingText, commaList, progressBar,
   actionRow, placeText */
'use strict';

/** @typedef {'good' | 'bad' | 'waiting' | ''} Tone */

/** @param {string} text @param {Tone} tone */
const chip = (text, tone = '') => el('span', { class: `chip ${tone}` }, text);

/** @param {(Child | Child[])[]} children */
const note = (...children) => el('p', { class: 'note' }, ...children);

/** @param {Child[]} children */
const cards = (...children) => el('div', { class: 'cards' }, children);

/** @param {(Child | Child[])[]} children */
const actions = (...children) => el('div', { class: 'actions' }, ...children);

/** @param {string} title @param {Child[]} text */
function emptyState(title, ...text) {
  return el('div', { class: 'empty' }, el('b', {}, title), el('p', {}, text));
}

/** @param {Tone} tone @param {(Child | Child[])[]} children */
const callout = (tone, ...children) => el('div', { class: `callout ${tone}` }, ...children);

/** A row of a list, with buttons at its end. @param {string} title @param {Child | Child[]} text @param {Child[]} buttons */
function actionRow(title, text, ...buttons) {
  return el('li', {}, el('div', {}, el('b', {}, title), el('small', {}, text)), actions(buttons));
}

/** Labelled values. @param {([string, Child | Child[]] | false)[]} items */
function details(items) {
  const given = items.filter((item) => !!item);
  return el(
    'dl',
    { class: 'details' },
    given.flatMap(([label, value]) => [el('dt', {}, label), el('dd', {}, value)]),
  );
}

/** Source or a log, which the keyboard can scroll. @param {string} label @param {string} text */
function textBlock(label, text) {
  return el('pre', { class: 'text', tabindex: 0, role: 'group', 'aria-label': label }, text);
}

/** @param {string} label @param {number} [share] none if it is unknown */
const progressBar = (label, share) => el('progress', { 'aria-label': label, value: share });

/** @param {string} title @param {string} text @param {Child} way @returns {View} */
function messageView(title, text, way = buttonLink('To the front page', '#/')) {
  const content = [el('h1', {}, title), el('p', {}, text), actions(way)];
  return { title, sections: [el('section', { class: 'card message' }, content)] };
}

/** @param {string} team @param {string} text */
function teamLink(team, text = team) {
  return el('a', { href: address('team', isHost() ? { team } : {}) }, breakable(text));
}

/** @param {number} id */
const uploadLink = (id) => el('a', { href: address(`upload/${id}`) }, `Upload ${id}`);

/** A game's final, or 0 outside a final, and its number there. @param {number} id */
const gameNumbers = (id) => ({ final: Math.floor(id / 1e9), game: id % 1e9 });

/**
 * The list of games on the ladder or in a final. Only the host has more than one final to see.
 * @param {string} name a bot's, or none for all @param {number} final 0 for the ladder
 */
function gamesAddress(name, final) {
  return address('games', final ? { kind: 'final', final: isHost() ? final : '', name } : { name });
}

/** A bot's name, which leads to its games. @param {string} name @param {number} final */
function aliasLink(name, final = 0) {
  return el(
    'a',
    { class: 'bot-name', href: gamesAddress(name, final), title: name },
    breakable(name),
  );
}

/** @param {Rated | undefined} rated */
function ratingText(rated) {
  if (!rated || rated.elo === null || rated.games === 0) return '–';
  return `${rated.bound ?? ''}${signed(rated.elo)}`;
}

/** A place, marked if others share it. @param {{place: number | null}} row @param {{place: number | null}[]} rows */
function placeText({ place }, rows) {
  if (place === null) return '';
  return rows.filter((other) => other.place === place).length > 1 ? `${place}=` : `${place}`;
}

/** @param {Child[]} items */
const commaList = (items) => items.flatMap((item, index) => (index > 0 ? [', ', item] : [item]));
