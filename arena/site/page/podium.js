// The first three places, on the results site and on the contest server's pages.
/* exported podium, tieBreakNote */
'use strict';

/**
 * @typedef {object} Medallist
 * @property {number} place
 * @property {string} placeText
 * @property {HTMLElement} name
 * @property {string[]} merits
 * @property {boolean} sure whether luck cannot explain its place
 * @property {string | null | undefined} tieBreak
 */

/** @param {string | null | undefined} tieBreak */
const tieBreakNote = (tieBreak) =>
  tieBreak && el('small', { class: 'tie-break' }, `tie-break: ${tieBreak}`);

/** @param {Medallist} medallist */
function podiumStep({ place, placeText, name, merits, sure, tieBreak }) {
  const doubt = placeText.endsWith('=') ? 'level' : 'may be luck';
  return el(
    'li',
    { 'data-place': place, class: !sure && 'unsure' },
    el('span', { class: 'medal' }, placeText),
    name,
    el(
      'span',
      { class: 'merit' },
      merits.map((merit) => el('span', {}, merit)),
    ),
    tieBreakNote(tieBreak),
    el('span', { class: 'tag' }, sure ? 'a sure place' : doubt),
  );
}

/** @param {Medallist[]} medallists */
function podium(medallists) {
  return (
    medallists.length > 0 &&
    el('ol', { class: 'podium', 'aria-label': 'The first places' }, medallists.map(podiumStep))
  );
}
