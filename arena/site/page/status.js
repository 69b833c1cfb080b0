// Whether the run is live, silent, stopped or over, and the banner that says so.
/* exported Pulse, timeText, unfinishedBanner, outcomeBanner */
'use strict';

/** A live run shows life every 2 seconds, even while no game ends. */
const longestSilence = 30_000;

/** Tells a live run from one that was killed. A reader's clock may be wrong by any amount. */
class Pulse {
  /** The arena's time of its latest sign of life. */
  latest = NaN;

  // These two are by the reader's clock.
  #lastLook = -Infinity;
  #lastSign = -Infinity;

  /** @param {Stamp} stamp */
  hear({ time }) {
    const now = Date.now();
    // A new sign is no older than the last look. Before that, only two clocks that agree can tell.
    if (time !== this.latest) this.#lastSign = Math.max(this.#lastLook, now - Math.abs(now - time));
    this.latest = time;
    this.#lastLook = now;
  }

  get isAlive() {
    return Date.now() - this.#lastSign < longestSilence;
  }
}

/** @param {number} time */
const timeText = (time) =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** @param {string} kind @param {string} headline @param {string} text @param {string} command */
function banner(kind, headline, text, command = '') {
  return el(
    'p',
    { class: `banner ${kind}` },
    el('b', {}, headline),
    text && ` ${text}`,
    command && [' To go on: ', el('code', {}, command)],
  );
}

/** @param {Run} run @param {number | null} silentSince set if a live run has stopped updating */
function unfinishedBanner({ live, summary }, silentSince) {
  const { finished, standing, played, stopped, command } = summary;
  if (finished) return null;
  if (silentSince !== null) {
    const text = `The run had played ${played}, and may have stopped. These results are not final.`;
    return banner('halted', `No update since ${timeText(silentSince)}.`, text);
  }
  if (standing) return banner('', `The ladder after ${played}.`, 'Its places are never final.');
  return live
    ? banner('', `Playing: ${played} so far.`, 'These results are not final.')
    : banner('halted', stopped, 'These results are not final.', command);
}

/** @param {Run} run */
function outcomeBanner({ summary: { outcome, advice, command } }) {
  return outcome !== '' && banner('', outcome, advice, command);
}
