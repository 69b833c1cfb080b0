// Loads the run's data on demand. Each file is a script, because file:// blocks fetch.
/* exported loadStamp, loadRun, loadRows, loadRow, loadReplay, meetingsOf */
'use strict';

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

/** The stamp changes whenever the site does. @returns {Promise<string>} */
const loadStamp = () => loadData('stamp', Date.now());

/** @returns {Promise<Run>} */
const loadRun = () => loadData('run', Date.now());

/** @type {Map<string, {version: string, items: any[]}>} */
const loadedChunks = new Map();

/** @param {Run} run @param {string} list @param {Chunks} index @param {number} chunk */
async function loadChunk(run, list, index, chunk) {
  if (!index.chunks.includes(chunk)) return [];
  const name = `${list}-${chunk}`;
  const version = chunk === index.chunks.at(-1) ? run.stamp : run.edition;
  const known = loadedChunks.get(name);
  if (known?.version === version) return known.items;
  const items = await loadData(name, version);
  loadedChunks.set(name, { version, items });
  return items;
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

/** @typedef {{results: Results, score: number | null, margin: number | null}} HeadToHead */

/** How `bot` did, by opponent. @param {Run} run @param {number} bot */
function meetingsOf(run, bot) {
  /** @type {Map<number, HeadToHead>} */
  const meetings = new Map();
  for (const meeting of run.meetings) {
    if (meeting[0] !== bot && meeting[1] !== bot) continue;
    const [first, second, wins, draws, losses, finished, margins] = meeting;
    const isFirst = first === bot;
    /** @type {Results} */
    const results = isFirst ? [wins, draws, losses] : [losses, draws, wins];
    meetings.set(isFirst ? second : first, {
      results,
      score: scoreOf(results),
      margin: finished === 0 ? null : (isFirst ? margins : -margins) / finished,
    });
  }
  for (const [first, second, score] of run.contest ? [] : run.ratedScores) {
    if (first !== bot && second !== bot) continue;
    const met = meetings.get(first === bot ? second : first);
    if (met) met.score = first === bot ? score : 1 - score;
  }
  return meetings;
}
