// Loads the run's data on demand. Each file is a script, because file:// blocks fetch.
/* exported pageVersion, loadStamp, loadRun, loadRows, loadRow, loadReplay, meetingsOf, seenBy */
'use strict';

/** The arena puts it after each script's address. */
const pageVersion = document.currentScript?.getAttribute('src')?.split('?')[1];

/** A version that no cache has seen, not even one that other readers share. */
const unseenVersion = () => Math.random().toString(36).slice(2);

/**
 * @param {string} name
 * @param {string | number} version keeps a cache from answering with an older file
 * @returns {Promise<any>}
 */
function loadData(name, version) {
  return new Promise((resolve, reject) => {
    const script = el('script', { src: `data/${name}.js?${version}` });
    script.onload = script.onerror = () => {
      script.remove();
      if ('data' in script) resolve(script.data);
      else reject(new Error(`The file data/${name}.js is missing or damaged.`));
    };
    document.head.append(script);
  });
}

/** The stamp changes whenever the site does. @returns {Promise<Stamp>} */
const loadStamp = () => loadData('stamp', unseenVersion());

/** @returns {Promise<Run>} */
const loadRun = () => loadData('run', unseenVersion());

/** @type {Map<string, {version: string, items: any[]}>} */
const loadedChunks = new Map();

/** @param {Run} run @param {string} list @param {Chunks} index @param {number} chunk */
async function loadChunk(run, list, index, chunk) {
  if (!index.chunks.includes(chunk)) return [];
  const name = `${list}-${chunk}`;
  const isLast = chunk === index.chunks.at(-1);
  const version = isLast ? run.stamp : run.edition;
  const known = loadedChunks.get(name);
  if (known?.version === version) return known.items;
  /** @param {Chunk} loaded */
  const fits = ({ edition, last }) => edition === run.edition && (!isLast || last >= index.last);
  /** @type {Chunk} */
  let loaded = await loadData(name, version);
  // A cache may have kept a file that it fetched while the site was being copied.
  if (!fits(loaded)) loaded = await loadData(name, unseenVersion());
  if (fits(loaded)) loadedChunks.set(name, { version, items: loaded.items });
  return loaded.items;
}

/** @param {Chunks} index @param {number} id */
const chunkOf = (index, id) => Math.floor((id - 1) / index.size);

/** @param {Run} run @param {number} chunk @returns {Promise<GameRow[]>} */
const loadRows = (run, chunk) => loadChunk(run, 'games', run.list, chunk);

/** @param {Run} run @param {number} id */
async function loadRow(run, id) {
  return (await loadRows(run, chunkOf(run.list, id))).find((row) => row[0] === id);
}

/** @param {Run} run @param {number} id @returns {Promise<Replay | undefined>} */
async function loadReplay(run, id) {
  /** @type {Replay[]} */
  const replays = await loadChunk(run, 'replays', run.replays, chunkOf(run.replays, id));
  return replays.find((replay) => replay.id === id);
}

/**
 * A figure of South's, as `bot` sees it. With no bot it stays South's.
 * @param {string | undefined} bot @param {GameRow} row @param {number | null} [figure]
 */
const seenBy = (bot, row, figure) => (figure && bot === `${row[2]}` ? -figure : figure);

/** @typedef {{results: Results, score: number | null, margin: string}} HeadToHead */

/** How `bot` did, by opponent. @param {Run} run @param {number} bot */
function meetingsOf(run, bot) {
  /** @type {Map<number, HeadToHead>} */
  const meetings = new Map();
  for (const meeting of run.meetings) {
    if (meeting[0] !== bot && meeting[1] !== bot) continue;
    const [first, second, wins, draws, losses, finished, margins, voidPairs] = meeting;
    const isFirst = first === bot;
    /** @type {Results} */
    const results = isFirst ? [wins, draws, losses] : [losses, draws, wins];
    const margin = isFirst ? margins : -margins;
    // In a contest a void pair's points were at stake, and margins are totals.
    const forgone = run.contest ? voidPairs * (run.scoring === 'pair' ? 1 : 2) : 0;
    meetings.set(isFirst ? second : first, {
      results,
      score: scoreOf([results[0], draws, results[2] + forgone]),
      margin: run.contest ? signed(margin) : signed(finished ? margin / finished : null, 1),
    });
  }
  for (const [first, second, score] of run.contest ? [] : run.ratedScores) {
    if (first !== bot && second !== bot) continue;
    const met = meetings.get(first === bot ? second : first);
    if (met) met.score = first === bot ? score : 1 - score;
  }
  return meetings;
}
