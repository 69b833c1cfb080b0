// The commands that take a replay's position to a terminal, and copying one.
/* exported positionCommand, askCommand, copyText */
'use strict';

/** Neither the rules nor a position holds a character that a shell would change. @param {Run} run @param {GameCourse} course @param {number} move */
const positionFlags = (run, course, move) =>
  `--rules ${run.rules} --fen "${course.position(move)}"`;

/** Draws the position after `move` moves. @param {Run} run @param {GameCourse} course @param {number} move */
const positionCommand = (run, course, move) =>
  `sungka position ${positionFlags(run, course, move)}`;

/**
 * Asks a bot about the position after `move` moves, with that side's limits.
 * @param {Run} run @param {GameCourse} course @param {number} move @param {number} side
 */
function askCommand(run, course, move, side) {
  const { limits } = run.bots[course.replay.bots[side]];
  return ['sungka ask BOT', limits, positionFlags(run, course, move)].filter(Boolean).join(' ');
}

/** Returns whether the text was copied. @param {string} text @param {Element} shown an element on show */
async function copyText(text, shown) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A host without HTTPS gets no clipboard, but may still copy a selection.
    const holder = el('span', { class: 'to-copy' }, text);
    shown.append(holder);
    getSelection()?.selectAllChildren(holder);
    const copied = document.execCommand('copy');
    holder.remove();
    return copied;
  }
}
