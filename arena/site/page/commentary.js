// What is happening in a replay, in words.
/* exported beatWords, moveWords, resultWords */
'use strict';

/** @param {BoardState} board @param {number} cell */
function placeWords(board, cell) {
  const row = board.shells.length / 2;
  const place = (cell + 1) % row === 0 ? 'store' : `hole ${(cell % row) + 1}`;
  return `${sideNames[Math.floor(cell / row)]}’s ${place}`;
}

/** @param {BoardState} board @param {TraceEvent} event */
function eventWords(board, { action, side, cell, count }) {
  const who = sideNames[side];
  const place = placeWords(board, cell);
  const shells = countOf(count, 'shell');
  return {
    lift: `${who} lifts ${shells}.`,
    drop: `${who} drops a shell in ${place}.`,
    relay: `Relay: ${who} lifts ${shells} from ${place}.`,
    capture: `${who} captures ${shells} from ${place}.`,
    sweep: `${who} sweeps up ${shells}.`,
    'extra-turn': `${who} moves again.`,
    pass: `${who} has no shells, and passes.`,
    'round-end': `Round ${count} is over.`,
    'new-round': `The holes are filled for round ${count}.`,
    burn: `${place} is burnt.`,
  }[action];
}

/** @param {BoardState} board @param {Beat} beat */
function beatWords(board, beat) {
  return beat
    .map((event) => eventWords(board, event))
    .filter(Boolean)
    .join(' ');
}

/** Describes a whole move. `move` counts from 0. @param {GameCourse} course @param {number} move */
function moveWords(course, move) {
  const { mover, phase } = course.state(move);
  const { moves } = course.replay;
  const [who, other] = [sideNames[mover], sideNames[1 - mover]];
  const events = course.beats(move).flat();
  if (events.length === 0) return `${who} chooses hole ${moves[move]}, unseen by ${other}.`;

  const roundEnd = events.findIndex(({ action }) => action === 'round-end');
  const inRound = roundEnd < 0 ? events : events.slice(0, roundEnd);
  /** @param {string} action @param {number} side */
  const counts = (action, side) =>
    inRound
      .filter((event) => event.action === action && event.side === side)
      .map(({ count }) => count);
  const relays = counts('relay', 0).length + counts('relay', 1).length;
  const opening =
    phase === 'open'
      ? `The race: ${other} from hole ${moves[move - 1]}, and ${who} from hole ${moves[move]}`
      : `${who} sows hole ${moves[move]}`;
  const gains = [0, 1].flatMap((side) =>
    [
      ['capture', 'captures'],
      ['sweep', 'sweeps up'],
    ].map(
      ([action, verb]) =>
        counts(action, side).length > 0 &&
        `${sideNames[side]} ${verb} ${countOf(sum(counts(action, side)), 'shell')}.`,
    ),
  );
  const goesOn = course.state(move + 1).phase !== 'over';
  const turns = events.filter(
    ({ action }) =>
      ['extra-turn', 'pass', 'new-round'].includes(action) || (action === 'round-end' && goesOn),
  );
  const burnt = events.filter(({ action }) => action === 'burn').length;
  return [
    relays > 0 ? `${opening}, with ${countOf(relays, 'relay')}.` : `${opening}.`,
    ...gains,
    beatWords(course.board(move), turns),
    burnt > 0 && `${countOf(burnt, 'hole')} ${burnt === 1 ? 'is' : 'are'} burnt.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** @param {Run} run @param {GameRow} row */
function resultWords(run, [, south, north, margin, , ending]) {
  if (margin === null) return 'Both bots forfeit';
  if (margin === 0) return 'Drawn';
  const { name } = run.bots[margin > 0 ? south : north];
  return ending === 'normal'
    ? `${name} wins by ${countOf(Math.abs(margin), 'shell')}`
    : `${name} wins by forfeit (${causeWords[ending]})`;
}
