// Times in the reader's zone, measured against the server's clock.
/* exported fullTime, shortTime, hasPassed, countdown, tickCountdowns, timeLimitWords, sizeText */
'use strict';

const fullFormat = new Intl.DateTimeFormat(undefined, {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
});

const shortFormat = new Intl.DateTimeFormat(undefined, {
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
});

const exactFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'long' });

/** @param {string} time @param {Intl.DateTimeFormat} format */
function timeElement(time, format) {
  const date = new Date(time);
  return el('time', { datetime: time, title: exactFormat.format(date) }, format.format(date));
}

/** @param {string} time @param {boolean} exact whether to give the seconds */
const fullTime = (time, exact = false) => timeElement(time, exact ? exactFormat : fullFormat);

/** @param {string} time */
const shortTime = (time) => timeElement(time, shortFormat);

/** @param {string | null} deadline */
const hasPassed = (deadline) => deadline !== null && Date.parse(deadline) < serverTime();

/** @param {string} deadline */
function timeLeft(deadline) {
  if (hasPassed(deadline)) return 'Passed';
  const seconds = Math.floor((Date.parse(deadline) - serverTime()) / 1000);
  const [minutes, hours, days] = [60, 3600, 86400].map((unit) => Math.floor(seconds / unit));
  if (days > 0) return `${countOf(days, 'day')} ${hours % 24} h left`;
  if (hours > 0) return `${hours} h ${minutes % 60} min left`;
  return `${minutes} min ${seconds % 60} s left`;
}

/** @param {string} deadline */
function countdown(deadline) {
  return el('span', { role: 'timer', 'data-deadline': deadline }, timeLeft(deadline));
}

function tickCountdowns() {
  for (const node of document.querySelectorAll('[data-deadline]')) {
    const text = timeLeft(node.getAttribute('data-deadline') ?? '');
    if (node.textContent !== text) node.textContent = text;
  }
}

/** A figure and its explanation. @param {Contest} contest */
function timeLimitWords({ time_limit: limit, clock }) {
  const kind = clock === 'cpu' ? 'CPU time' : 'wall-clock time';
  const [, moves, base, increment] =
    /\btc=(?:(\d+)\/)?([\d.]+)(?:\+([\d.]+))?( |$)/.exec(limit) ?? [];
  const [, movetime] = /\bmovetime=([\d.]+)/.exec(limit) ?? [];
  if (movetime) return [`${movetime} ms`, `of ${kind} for each move`];
  if (!base) return [limit, `in ${kind}`];
  const span = moves ? `every ${moves} moves` : 'a game';
  const more = Number(increment) > 0 ? `, and ${increment} s more for each move` : '';
  return [`${base} s`, `of ${kind} for ${span}${more}`];
}

/** In powers of 1,024, as the limits are. @param {number} bytes */
function sizeText(bytes) {
  if (bytes < 1024) return countOf(bytes, 'byte');
  const power = Math.min(Math.floor(Math.log2(bytes) / 10), 4);
  const size = bytes / 1024 ** power;
  return `${Number(size.toFixed(size < 100 ? 1 : 0))} ${' KMGT'[power]}B`;
}
