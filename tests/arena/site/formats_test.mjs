import assert from 'node:assert/strict';

import { botTables, mockBot, play, write } from './arena.mjs';
import {
  chartData,
  follow,
  go,
  numberIn,
  open,
  page,
  pageTest,
  rowsOf,
  texts,
} from './browser.mjs';

const settings = 'depth = 2\nrules = "holes=5,shells=3"\n';
const five = botTables({ a: 'minimax', b: 'greedy', c: 'random', d: 'random', e: 'greedy' });
const playFile = (name, text) => play(name, 'tournament', write(`${name}.toml`, settings + text));

/** Follows a tie, which must lead to its own four games. */
async function checkTie(selector, round) {
  const names = await page.locator(selector).first().locator('.bot-name').allTextContents();
  await follow(selector);
  const rows = await rowsOf();
  assert.deepEqual(
    rows.map((row) => row.Round),
    Array(4).fill(`${round}`),
  );
  assert.deepEqual([rows[0].South, rows[0].North].sort(), names.sort());
}

pageTest('a Swiss has its points and its rounds', async () => {
  const { standings, swiss } = playFile(
    'swiss',
    `format = "swiss"\nrounds = 3\npairs = 2\n${five}`,
  );
  await open('swiss');
  const rows = await rowsOf();
  assert.deepEqual(
    await texts('td .bot-name'),
    standings.map(({ name }) => name),
  );
  assert.deepEqual(
    rows.map((row) => Number(row.Points)),
    swiss.table.map(({ points }) => points),
  );
  await follow('nav a:text-is("Rounds")');
  assert.deepEqual(await texts('h2'), ['Round 3', 'Round 2', 'Round 1']);
  assert.equal(await page.locator('.tie:has-text("Bye")').count(), 3);
  await checkTie('a.tie', 3);
});

pageTest(
  'a knockout has its bracket, and its final a replay even in the smallest site',
  async () => {
    write('cup/site-options.json', '{"replays": 0}');
    const { standings } = playFile('cup', `format = "knockout"\npairs = 2\n${five}`);
    await open('cup', 'bracket');
    assert.deepEqual(await texts('h2'), ['Quarter-finals', 'Semi-finals', 'Final', 'Champion']);
    assert.equal(await page.locator('.tie:has-text("Bye")').count(), 3);
    assert.equal(await page.textContent('.champion'), standings[0].name);
    await checkTie('.stage:nth-child(3) a.tie', 3);
    assert.equal((await texts('a:text-is("Replay")')).length, 2);
  },
);

pageTest('an SPRT has its verdict and the path of its LLR', async () => {
  const test = play(
    'sprt',
    'sprt minimax depth=3 random --elo0 0 --elo1 50 --rules holes=5,shells=3',
  );
  await open('sprt');
  assert.match(await page.textContent('.banner'), /^H1 is accepted/);
  const [path, upper] = await chartData();
  assert.equal(path.length, test.games / 2 + 1);
  assert.ok(Math.abs(path.at(-1).y - test.llr) < 1e-3);
  assert.ok(path.at(-2).y < upper[0].y && upper[0].y <= path.at(-1).y);
  assert.deepEqual(await chartData(1), [test.pentanomial]);
  assert.ok(Math.abs(numberIn((await texts('dd'))[0]) - test.elo) < 0.06);
});

pageTest('a tuning run has the path of each parameter', async () => {
  const parameter = '[[parameter]]\nname = "Move Overhead"\nstart = 5\nmin = 0\nmax = 10\n';
  const file = write(
    'tune.toml',
    `${settings}pairs = 20\n${botTables({ mine: mockBot('') })}${parameter}`,
  );
  play('tune', 'tune', file);
  await open('tune');
  assert.equal((await rowsOf())[0].Option, 'Move Overhead');
  const [path] = await chartData();
  assert.deepEqual(path[0], { x: 0, y: 5 });
  assert.equal(path.at(-1).x, 20);
});

pageTest('a large crosstable is shown in blocks', async () => {
  const field = Object.fromEntries(
    Array.from({ length: 45 }, (_, bot) => [`bot ${bot}`, 'random']),
  );
  playFile('crowd', `format = "gauntlet"\npairs = 1\n${botTables(field)}`);
  await open('crowd', 'crosstable');
  assert.equal(await page.locator('tbody td').count(), 40 * 40);
  await go('crosstable?rows=1');
  assert.equal(await page.locator('tbody td').count(), 5 * 40);
});

pageTest('the heading names a gauntlet’s seeds and the kind of openings', async () => {
  const field = botTables({ a: 'random', b: 'random', c: 'random' });
  playFile('seeds', `format = "gauntlet"\nseeds = 2\npairs = 1\nopenings = "balanced"\n${field}`);
  await open('seeds');
  assert.match(await page.textContent('body'), /Gauntlet with 2 seeds.*balanced openings/s);
});
