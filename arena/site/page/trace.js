// A game as the engine traced it. The page knows no rules: it only moves the shells as told.
/* exported storeOf, settingsOf, applyEvent, boardAfter, GameCourse */
'use strict';

/**
 * Cells are in the order of the position notation: South's holes and store, then North's.
 * @typedef {object} BoardState
 * @property {number[]} shells by cell
 * @property {boolean[]} burnt by cell
 * @property {({cell: number, count: number} | null)[]} hands by side
 */

/** @typedef {{action: string, side: number, cell: number, count: number}} TraceEvent */

/** The events that are shown at once. @typedef {TraceEvent[]} Beat */

/** A place in a game: the moves made, and the beats shown of the next. @typedef {{move: number, beat: number}} Moment */

/** `lead` is South's total surplus by then. @typedef {Moment & {round: number, stores: number[], lead: number}} RoundEnd */

/** The eight settings, which only choose words. @typedef {Record<string, string>} RuleSettings */

/** @type {Record<string, string>} */
const traceActions = {
  l: 'lift',
  r: 'relay',
  d: 'drop',
  c: 'capture',
  s: 'sweep',
  x: 'extra-turn',
  p: 'pass',
  e: 'round-end',
  n: 'new-round',
  f: 'fill',
  b: 'burn',
};

/** @param {{shells: number[]}} board @param {number} side */
const storeOf = ({ shells }, side) => ((side + 1) * shells.length) / 2 - 1;

/** @param {string} rules in full form @returns {RuleSettings} */
const settingsOf = (rules) =>
  Object.fromEntries(rules.split(',').map((setting) => setting.split('=')));

/** Each event is a letter, a capital for North; a cell, in base 32; and a count. @param {string} text */
function parseTrace(text) {
  return [...text.matchAll(/([a-z])(\w)(\d*)/gi)].map(([, letter, cell, count]) => ({
    action: traceActions[letter.toLowerCase()],
    side: letter === letter.toLowerCase() ? 0 : 1,
    cell: parseInt(cell, 32),
    count: Number(count),
  }));
}

/**
 * Groups events into beats. In a race both hands move in one beat. Filling a row is one beat.
 * @param {TraceEvent[]} events
 */
function beatsOf(events) {
  /** @param {TraceEvent} event */
  const byHand = ({ action }) => ['lift', 'relay', 'drop'].includes(action);
  /** @type {Beat[]} */
  const beats = [];
  for (const event of events) {
    const open = beats.at(-1) ?? [];
    const races =
      open.length === 1 && byHand(open[0]) && byHand(event) && open[0].side !== event.side;
    if (races || event.action === 'fill' || event.action === 'burn') open.push(event);
    else beats.push([event]);
  }
  return beats.length > 0 ? beats : [[]];
}

/** @param {BoardState} board @param {TraceEvent} event */
function applyEvent(board, { action, side, cell, count }) {
  const { shells, burnt, hands } = board;
  if (action === 'lift' || action === 'relay') {
    shells[cell] -= count;
    hands[side] = { cell, count };
  } else if (action === 'drop') {
    shells[cell] += 1;
    hands[side] = { cell, count: (hands[side]?.count ?? 0) - 1 };
  } else if (action === 'capture' || action === 'sweep') {
    shells[cell] -= count;
    shells[storeOf(board, side)] += count;
  } else if (action === 'new-round') {
    shells.fill(0);
    burnt.fill(false);
  } else if (action === 'fill') {
    shells[cell] = count;
  } else if (action === 'burn') {
    burnt[cell] = true;
  }
}

/** @param {BoardState} board @param {TraceEvent[]} events @returns {BoardState} */
function boardAfter({ shells, burnt }, events) {
  const board = { shells: [...shells], burnt: [...burnt], hands: [null, null] };
  for (const event of events) applyEvent(board, event);
  return board;
}

/**
 * `move` counts the moves made, and `beat` the beats shown of the next.
 * @template {TracedMoves} [Game=Replay]
 */
class GameCourse {
  /** @type {BoardState[]} */
  #boards;
  #states;

  /** @type {RoundEnd[]} */
  roundEnds = [];

  /** @param {Game} replay @param {string} rules in full form */
  constructor(replay, rules) {
    const [board, ...state] = replay.start.split(' ');
    const cells = board.split(/[,/]/);
    this.replay = replay;
    this.settings = settingsOf(rules);
    this.length = replay.moves.length;
    this.holes = cells.length / 2 - 1;
    this.#states = [state.join(' '), ...replay.states];
    this.#boards = [
      {
        shells: cells.map((cell) => Number(cell) || 0),
        burnt: cells.map((cell) => cell === 'x'),
        hands: [null, null],
      },
    ];
    replay.traces.forEach((trace, move) => {
      const events = parseTrace(trace);
      this.#boards.push(boardAfter(this.#boards[move], events));
      if (events.some(({ action }) => action === 'round-end')) this.#findRoundEnds(move);
    });
  }

  /** @param {number} move */
  #findRoundEnds(move) {
    this.beats(move).forEach(([{ action, count }], index) => {
      if (action !== 'round-end') return;
      const board = this.board(move, index + 1);
      this.roundEnds.push({
        ...this.moment(move, index + 1),
        round: count,
        stores: [0, 1].map((side) => board.shells[storeOf(board, side)]),
        lead: this.state(move + 1).lead,
      });
    });
  }

  /** The nearest moment that the game has. @param {number} move @param {number} beat @returns {Moment} */
  moment(move, beat) {
    if (move < 0) return { move: 0, beat: 0 };
    if (move >= this.length) return { move: this.length, beat: 0 };
    return beat < this.beats(move).length ? { move, beat } : { move: move + 1, beat: 0 };
  }

  /**
   * The beats of the next move. A first opening choice has one, in which nothing moves.
   * @param {number} move
   */
  beats(move) {
    return beatsOf(parseTrace(this.replay.traces[move]));
  }

  /** The move on show, from 1, and those of its beats that have been shown. @param {Moment} moment */
  shown({ move, beat }) {
    if (beat > 0) return { made: move + 1, beats: this.beats(move).slice(0, beat) };
    return { made: move, beats: move > 0 ? this.beats(move - 1) : [] };
  }

  /** The round on show, and South's total surplus. One move may span two rounds. @param {Moment} moment */
  standing({ move, beat }) {
    const ended = this.roundEnds.filter((end) => end.move === move && end.beat > 0);
    const last = ended.filter((end) => end.beat <= beat).at(-1);
    if (!last) return this.state(move);
    return { round: last.round + (beat > last.beat ? 1 : 0), lead: last.lead };
  }

  /** @param {number} move */
  board(move, beat = 0) {
    if (beat === 0) return this.#boards[move];
    return boardAfter(this.#boards[move], this.beats(move).slice(0, beat).flat());
  }

  /** The mover is -1 once the game is over. @param {number} move */
  state(move) {
    const [mover, phase, round, lead] = this.#states[move].split(' ');
    return { mover: 'sn'.indexOf(mover), phase, round: Number(round), lead: Number(lead) };
  }

  /** The position, in the position notation. @param {number} move */
  position(move) {
    const board = this.#boards[move];
    const cells = board.shells.map((count, cell) => (board.burnt[cell] ? 'x' : count));
    const rows = [0, 1].map((side) => {
      const store = storeOf(board, side);
      return `${cells.slice((side * cells.length) / 2, store).join(',')}/${cells[store]}`;
    });
    return `${rows.join('/')} ${this.#states[move]}`;
  }
}
