// What a trace shows of the way that each hand went. The captions take their reasons from it.
/* exported sceneOf */
'use strict';

/**
 * @typedef {object} Sowing
 * @property {number} side
 * @property {number} hole where it began, from 1
 * @property {number} cell where the hand is
 * @property {number} drops
 * @property {number} relays
 * @property {number} gifts the shells that went to the opponent's store
 * @property {number} skips the burnt holes that it passed
 * @property {number} justSkipped those that it passed for its latest drop
 * @property {boolean} inStore whether the latest shell fell in its own store
 * @property {boolean} inEmptyHole whether that shell is alone in a hole
 * @property {number} taken the shells that it captured from the opponent's row
 * @property {boolean} tookOwn whether it captured its own last shell
 */

/**
 * What has been shown of a move, since it began or since a new round began inside it.
 * @typedef {object} Scene
 * @property {RuleSettings} settings
 * @property {number} holes
 * @property {TraceEvent[]} events
 * @property {Sowing[]} sowings in the order of lifting; a race has two
 * @property {boolean} alone whether one player was already playing alone
 * @property {number} mover who moves after the whole move
 */

/** The burnt holes on the way between two cells. @param {BoardState} board @param {number} from @param {number} to */
function burntBetween({ burnt }, from, to) {
  const way = from < to ? burnt.slice(from, to) : [...burnt.slice(from), ...burnt.slice(0, to)];
  return way.filter(Boolean).length;
}

/** @param {Sowing} sowing @param {BoardState} board after the drop @param {number} cell */
function noteDrop(sowing, board, cell) {
  const isGift = cell === storeOf(board, 1 - sowing.side);
  sowing.justSkipped = isGift ? 0 : burntBetween(board, sowing.cell, cell);
  sowing.skips += sowing.justSkipped;
  sowing.gifts += isGift ? 1 : 0;
  sowing.drops += 1;
  sowing.cell = cell;
  sowing.inStore = cell === storeOf(board, sowing.side);
  sowing.inEmptyHole = !sowing.inStore && !isGift && board.shells[cell] === 1;
}

/** @param {BoardState} start @param {TraceEvent[]} events */
function sowingsOf(start, events) {
  const board = boardAfter(start, []);
  /** @type {Sowing[]} */
  const sowings = [];
  for (const event of events) {
    const { action, side, cell, count } = event;
    applyEvent(board, event);
    if (action === 'lift') {
      const counts = { drops: 0, relays: 0, gifts: 0, skips: 0, justSkipped: 0, taken: 0 };
      const flags = { inStore: false, inEmptyHole: false, tookOwn: false };
      sowings.push({ side, cell, hole: (cell % (storeOf(board, 0) + 1)) + 1, ...counts, ...flags });
    }
    const sowing = sowings.find((each) => each.side === side);
    if (!sowing) continue;
    if (action === 'drop') noteDrop(sowing, board, cell);
    else if (action === 'relay') sowing.relays += 1;
    else if (action === 'capture' && cell === sowing.cell) sowing.tookOwn = true;
    else if (action === 'capture') sowing.taken = count;
  }
  return sowings;
}

/**
 * @param {GameCourse<TracedMoves>} course @param {number} move from 0
 * @param {Beat[]} beats the first of that move
 * @returns {Scene}
 */
function sceneOf(course, move, beats) {
  const all = beats.flat();
  const newRound = all.map(({ action }) => action).lastIndexOf('new-round');
  const events = all.slice(Math.max(newRound, 0));
  return {
    settings: course.settings,
    holes: course.holes,
    events,
    sowings: sowingsOf(course.board(move), events),
    alone: newRound < 0 && course.state(move).phase === 'solo',
    mover: course.state(move + 1).mover,
  };
}
