// Numbers and results as people read them.
/* exported sideNames, causeWords, grouped, signed, countOf, percent, duration, typeset,
   rounded, scoreOf, sum, titleOf, formatName, tintOf, forfeitAccount */
'use strict';

const sideNames = ['South', 'North'];

/** @type {Record<Cause, string>} */
const causeWords = {
  time: 'out of time',
  illegal: 'illegal move',
  crash: 'crash',
  limit: 'over a limit',
};

const groupedDigits = new Intl.NumberFormat('en');

/** @param {number} number */
const grouped = (number) => groupedDigits.format(number);

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** By the same steps as the arena's figures.cpp, so that both print the same. @param {number} number */
function rounded(number, decimals = 0) {
  const scale = 10 ** decimals;
  return ((Math.sign(number) * Math.round(Math.abs(number) * scale)) / scale).toFixed(decimals);
}

/** @param {number | null} number */
function signed(number, decimals = 0) {
  if (number === null) return '–';
  const size = rounded(Math.abs(number), decimals);
  return Number(size) === 0 ? size : (number < 0 ? '−' : '+') + size;
}

/** The arena's figures, with true minus signs and dashes. @param {string} text */
const typeset = (text) => text.replace(/^-$|\b-\b(?=\d)/g, '–').replace(/-(?=\d)/g, '−');

/** @param {number} count @param {string} noun */
const countOf = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Never rounds to 100% or 0% unless the share is exactly 1 or 0. @param {number | null} share */
function percent(share, decimals = 1) {
  if (share === null) return '–';
  const least = share === 0 || share === 1 ? 0 : 0.01 / 10 ** decimals;
  return `${rounded(100 * Math.max(least, Math.min(share, 1 - least)), decimals)}%`;
}

/** @param {number} microseconds */
function duration(microseconds) {
  const seconds = Math.round(microseconds / 1e6);
  if (microseconds < 999.5) return `${Math.round(microseconds)} µs`;
  if (microseconds < 999500) return `${(microseconds / 1e3).toPrecision(3)} ms`;
  if (seconds < 60) return `${(microseconds / 1e6).toPrecision(3)} s`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  return `${Math.floor(seconds / 3600)} h ${Math.floor(seconds / 60) % 60} min`;
}

/** @param {Results} results */
function scoreOf([wins, draws, losses]) {
  const total = wins + draws + losses;
  return total === 0 ? null : (wins + draws / 2) / total;
}

/** The colour of a lead, which may be below 0. @param {number} lead */
const tintOf = (lead) => ['lost', 'drawn', 'won'][Math.sign(lead) + 1];

/** @param {Forfeit} forfeit */
function forfeitAccount({ detail, text }) {
  return [detail && `It ${detail}.`, text && ' Its last line: ', text && el('code', {}, text)];
}

/** @param {Run} run */
function formatName({ format, bots, seeds = 1 }) {
  /** @type {Record<string, string>} */
  const names = {
    'round-robin': bots.length === 2 ? 'Match' : 'Round robin',
    gauntlet: seeds > 1 ? `Gauntlet with ${seeds} seeds` : 'Gauntlet',
    sprt: 'SPRT',
    swiss: 'Swiss',
    knockout: 'Knockout',
    ladder: 'Ladder',
    tune: 'Tuning',
  };
  return names[format] ?? format;
}

/** @param {Run} run */
function titleOf(run) {
  if (run.title) return run.title;
  if (run.contest) return 'Sungka contest';
  if (run.tuning) return 'Sungka tuning run';
  if (run.bots.length === 2) return `${run.bots[0].name} against ${run.bots[1].name}`;
  return 'Sungka tournament';
}
