// The `sungka` command, in a scratch folder.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const source = (relative) => fileURLToPath(new URL(`../../../${relative}`, import.meta.url));
export const program = process.env.SUNGKA ?? source('build/bin/sungka');

// The blank and the hash sign must survive in the site's address.
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'sungka site #'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

export const inScratch = (...parts) => path.join(scratch, ...parts);

export const siteAddress = (run) => pathToFileURL(inScratch(run, 'site/index.html')).href;

export const mockBot = (words) =>
  `'${process.env.PYTHON ?? 'python3'}' '${source('tests/mocks/mock_bot.py')}' ${words}`;

/** A text is split at blanks, and a list is taken as it is. */
const wordsOf = (parts) => parts.flatMap((part) => (Array.isArray(part) ? part : part.split(' ')));

export function attempt(...parts) {
  return spawnSync(program, wordsOf(parts), { cwd: scratch, encoding: 'utf8', maxBuffer: 1 << 28 });
}

export function sungka(...parts) {
  const finished = attempt(...parts);
  assert.equal(finished.status, 0, finished.stderr);
  return finished;
}

export const start = (...parts) =>
  spawn(program, wordsOf(parts), { cwd: scratch, stdio: 'ignore' });

/** Plays the run `name` with a site, and returns its results. */
export function play(name, ...parts) {
  return JSON.parse(sungka(...parts, `--out ${name} --site --json --seed 1`).stdout);
}

export function write(name, text) {
  fs.mkdirSync(path.dirname(inScratch(name)), { recursive: true });
  fs.writeFileSync(inScratch(name), text);
  return name;
}

/** A tournament file's bots, from names and commands. */
export function botTables(commands) {
  const table = ([name, command]) =>
    `[[bot]]\nname = ${JSON.stringify(name)}\ncommand = ${JSON.stringify(command)}\n`;
  return Object.entries(commands).map(table).join('');
}

export function gamesOf(run) {
  const lines = sungka(`export ${run} --format jsonl`).stdout.trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** All that the site's data files hold. */
export function siteData(run) {
  const folder = inScratch(run, 'site/data');
  const read = (name) => fs.readFileSync(path.join(folder, name), 'utf8');
  return fs.readdirSync(folder).map(read).join('');
}
