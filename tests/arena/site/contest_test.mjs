import assert from 'node:assert/strict';

import { attempt, play, sungka, write } from './arena.mjs';
import { follow, numberIn, open, page, pageTest, rowsOf, skip, texts } from './browser.mjs';

if (attempt('doctor').status !== 0) skip('this user lacks some of the sandbox’s protections');

const entry = `import sys
for line in sys.stdin:
    command, *words = line.split()
    if command == "ugi": print("ugiok", flush=True)
    if command == "isready": print("readyok", flush=True)
    if command == "position": row = words[1].split("/")[0 if words[2] == "s" else 2].split(",")
    if command == "go":
        hole = next(hole for hole, shells in enumerate(row, 1) if shells != "0")
        print("bestmove", hole, flush=True)
    if command == "quit": break
`;

pageTest('a contest shows aliases, ranks by score, and gives a house bot no place', async () => {
  write('in/s1234/bot.py', entry);
  write('in/s1234/sungka.toml', 'alias = "Comet"\n');
  write('in/plain.py', entry);
  const house = '[[bot]]\ncommand = "minimax"\ndepth = 3\n';
  const settings = 'title = "Cup"\nsubmissions = "in"\npairs = 2\ntc = "60+1"\n';
  const results = play('cup', 'contest', write('cup.toml', settings + house));
  await open('cup');
  assert.equal(await page.textContent('h1'), 'Cup');
  const shown = {
    s1234: 'Comet',
    plain: results.ranking.find(({ name }) => name === 'plain').alias,
    minimax: 'minimaxhouse bot',
  };
  const rows = await rowsOf();
  assert.deepEqual(
    rows.map((row) => row.Bot.replace(/tie-break.*/, '')),
    results.standings.map(({ name }) => shown[name]),
  );
  assert.deepEqual(
    rows.map((row) => row['#']),
    ['', '1', '2'],
  );
  assert.deepEqual(
    rows.map((row) => row.Range),
    ['', '1–2', '1–2'],
  );
  assert.equal((await texts('th'))[3], 'Score');
  assert.deepEqual(
    rows.slice(1).map((row) => numberIn(row['Total margin'])),
    results.ranking.map(({ margin }) => margin),
  );
  assert.deepEqual(await texts('.tie-break'), Array(2).fill('tie-break: by lot'));
  await follow('nav a:text-is("Crosstable")');
  assert.deepEqual(await texts('.crosstable .number'), ['', '1', '2']);
  await follow('a:text-is("Comet")');
  assert.equal(await page.textContent('h1'), 'Comet');
});

pageTest('after a withdrawal, the front page and the list agree on the games', async () => {
  sungka('contest cup.toml --out cup --withdraw plain');
  await open('cup');
  assert.deepEqual((await texts('.facts li')).slice(2, 4), ['12 games', '8 of them annulled']);
  await follow('nav a:text-is("Games")');
  assert.equal((await rowsOf()).length, 4);
});
