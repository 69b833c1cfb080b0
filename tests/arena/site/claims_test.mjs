// The pages claim no more than the games show, and say it as the terminal does.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';

import { attempt, botTables, mockBot, play, siteData, sungka, write } from './arena.mjs';
import { follow, go, numberIn, open, page, pageTest, rowsOf, texts } from './browser.mjs';

const small = '--rules holes=5,shells=3 --depth 2';
const field = (name, bots) => `tournament ${write(`${name}.toml`, botTables(bots))} ${small}`;
const five = { a: 'minimax', b: 'greedy', c: 'random', d: 'random', e: 'greedy' };
const banner = () => page.textContent('.banner');
const inAscii = (text) => text.replace(/[−–]/g, '-');

pageTest('level bots share a place and get no medals', async () => {
  const bot = mockBot('');
  play('same', field('same', { a: bot, b: bot, c: bot }), '--pairs 2');
  await open('same');
  assert.deepEqual(await texts('td.place'), ['1=', '1=', '1=']);
  assert.equal(await banner(), 'All 3 bots are level.');
  assert.equal(await page.locator('.medal').count(), 0);
});

pageTest('a sure place is told from luck, and every figure is the terminal’s', async () => {
  play('league', field('league', { a: 'minimax', b: 'random', c: 'random' }), '--pairs 16');
  await open('league');
  assert.deepEqual(await texts('.podium .tag'), ['a sure place', 'may be luck', 'may be luck']);
  const printed = sungka('resume league').stdout;
  assert.ok(printed.includes(await banner()));
  const lines = printed.split('\n').map((line) => line.split(/ +/).join(' '));
  for (const row of await rowsOf()) {
    const results = row['W–D–L'].split('–');
    const cells = [row['#'], row.Bot, row.Elo, row['±95%'], row.LOS, row.Games, ...results];
    const line = inAscii([...cells, row.Score, row.Margin].join(' '));
    assert.ok(lines.includes(line), `${line} is not in ${printed}`);
  }
  const own = await page.evaluate('[percent(0.3125), percent(0.99999), signed(-0.25, 1)]');
  assert.deepEqual(own, ['31.3%', '99.9%', '−0.3']);
});

pageTest('a bad filter gets a message that says why', async () => {
  await open('league');
  const reasons = {
    'bot=9': /has no bot “9”/,
    'bot=0&against=x': /has no bot “x”/,
    'bot=1&against=1': /b cannot be its own opponent/,
    'result=tied': /has no result “tied”/,
    'ending=constructor': /has no ending/,
    'round=2': /has no round “2”/,
    'sort=constructor': /cannot be sorted by/,
    'ending=crash': /No game passes all of these filters/,
  };
  for (const [query, reason] of Object.entries(reasons)) {
    await go(`games?${query}`);
    assert.match(await page.textContent('.card'), reason);
    assert.equal(await page.locator('td').count(), 0);
  }
  await go('games?bot=9');
  assert.equal(await page.inputValue('[aria-label=Bot]'), '9');
  await follow('a:text-is("Show all games")');
  assert.equal((await rowsOf()).length, 50);
});

pageTest('under pair scoring, a bot’s losses lead to the pairs that it lost', async () => {
  const { standings } = play('pairs', 'match random random --pairs 12 --score pair', small);
  const { losses } = standings.find(({ name }) => name === 'random');
  await open('pairs', 'bot/0');
  await follow('a:text-is("Lost pairs")');
  const rows = await rowsOf();
  assert.deepEqual(
    rows.map((row) => row.Pair),
    Array(2 * losses).fill('lost'),
  );
  assert.ok(rows.some((row) => numberIn(row.Margin) > 0));
});

pageTest('an SPRT that reached its cap says so, and how to go on', async () => {
  assert.equal(attempt('sprt random random --pairs 3 --site --out cap', small).status, 3);
  await open('cap');
  assert.match(await banner(), /ended at its cap of 3 pairs.*sungka resume DIR --pairs 12$/);
  attempt('sprt', [mockBot('crash after=2')], 'random --site --out fault', small);
  await open('fault');
  assert.match(await banner(), /the new bot, .* crashed.*--max-faults/);
});

pageTest('a knockout’s labels match its bracket, and a bot’s page has its ties', async () => {
  const { knockout } = play('cup', field('cup', five), '--format knockout --pairs 1');
  await open('cup');
  const rows = await rowsOf();
  assert.deepEqual(
    rows.map((row) => row.Result),
    ['Champion', 'Finalist', 'Semi-finalist', 'Semi-finalist', 'Quarter-finalist'],
  );
  assert.equal(rows[0].Bot, knockout.winner);
  assert.match(rows[2].Bot, /tie-break: /);
  await go('bot/0');
  const [bye, tie] = await rowsOf();
  assert.deepEqual([bye.Round, bye.Opponent], ['Quarter-final', 'Bye']);
  const { scores, winner } = knockout.rounds[1][0];
  assert.equal(tie.Score, scores.join('–'));
  assert.match(tie.Result, winner === 'a' ? /^won/ : /^lost/);
});

pageTest('a bot’s rounds and bye in a Swiss add up to its points', async () => {
  const { swiss } = play('swiss', field('swiss', five), '--format swiss --rounds 3 --pairs 1');
  const name = swiss.rounds[0].bye;
  await open('swiss', `bot/${Object.keys(five).indexOf(name)}`);
  const rows = await rowsOf();
  assert.deepEqual(rows[0], { Round: '1', Opponent: 'Bye', Score: '', Result: '1 point' });
  assert.equal(
    rows.reduce((points, row) => points + numberIn(row.Result), 0),
    swiss.table.find((line) => line.name === name).points,
  );
  await follow('td.num a');
  assert.deepEqual(
    (await rowsOf()).map((row) => row.Round),
    ['2', '2'],
  );
});

pageTest('a tuning run’s line can be pasted into a shell, and has no other option', async () => {
  const parameter = '[[parameter]]\nname = "Move Overhead"\nstart = 5\nmin = 0\nmax = 10\n';
  const bot = `${botTables({ mine: mockBot('') })}options = { Seed = 918273645 }\n`;
  const { tuning } = play('tune', 'tune', write('tune.toml', bot + parameter), '--pairs 2', small);
  const { value } = tuning.parameters[0];
  await open('tune');
  await page.click('.paste button');
  const line = await page.evaluate(() => navigator.clipboard.readText());
  const words = execFileSync('sh', ['-c', `printf '[%s]' ${line}`], { encoding: 'utf8' });
  assert.equal(words, `[option.Move Overhead=${value}]`);
  assert.equal((await texts('.paste code'))[1], `options = { "Move Overhead" = ${value} }`);
  assert.doesNotMatch(siteData('tune'), /918273645/);
});
