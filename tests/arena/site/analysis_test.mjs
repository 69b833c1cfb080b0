import assert from 'node:assert/strict';

import { gamesOf, mockBot, play, sungka } from './arena.mjs';
import { chartData, open, page, pageTest, texts } from './browser.mjs';

const rules = 'jaques,holes=4,shells=3';
const analyze = (words) => JSON.parse(sungka(`analyze ${words} --json`).stdout).moves;
const isSouths = ({ fen }) => fen.includes(' s ');

/** The cells of the pits that have this class. */
const ringed = (name) =>
  page.$$eval(
    '.pit',
    (pits, kind) => pits.flatMap((pit, cell) => (pit.matches(kind) ? cell : [])),
    name,
  );

pageTest('an analysed game shows the judge, the costly moves and the better ones', async () => {
  play('judged', `match random random --depth 1 --pairs 1 --openings start --rules ${rules}`);
  const moves = analyze('judged --game 1');
  const costly = moves.filter(({ loss }) => loss >= 1);
  assert.ok(costly.some(isSouths) && !costly.every(isSouths));

  await open('judged', 'game/1');
  const [marks, judge] = await chartData();
  assert.deepEqual(
    marks.map(({ x }) => x),
    costly.map(({ ply }) => ply - 1),
  );
  assert.deepEqual(
    judge.map(({ y }) => y),
    [
      ...moves.map((move) => 0 + Math.round(move.value * (isSouths(move) ? 100 : -100)) / 100),
      gamesOf('judged')[0].margin,
    ],
  );
  assert.equal(await page.locator('.moves .costly').count(), costly.length);

  for (const move of costly) {
    if (move.ply > 1) await page.keyboard.press('n');
    const cellOf = (hole) => hole - 1 + (isSouths(move) ? 0 : 5);
    assert.equal(await page.textContent('.position'), move.fen);
    assert.deepEqual(await ringed('.mistake'), [cellOf(move.move)]);
    assert.deepEqual(await ringed('.better'), move.best_moves.map(cellOf).sort());
    assert.match(
      await page.textContent('.verdict'),
      new RegExp(`costs ${Number(move.loss.toFixed(2))} shells? .proved`),
    );
  }
  await page.keyboard.press('p');
  assert.equal(await page.textContent('.position'), costly.at(-2).fen);
  await page.keyboard.press('.');
  assert.deepEqual(await ringed('.better'), []);

  await open('judged', 'game/2');
  assert.deepEqual(await texts('.analysis'), []);
});

pageTest('one side can be analysed alone, and an estimate says that it is one', async () => {
  play('half', `match random name=a random --depth 1 --pairs 1 --openings start --rules ${rules}`);
  const moves = analyze('half --bot a --game 1 --proof-nodes 0');
  await open('half', `game/1/${moves.find(({ loss }) => loss > 0).ply - 1}`);
  assert.match(await page.textContent('.analysis'), /\(estimated\).*sigay at nodes=/);
  await open('half', 'game/1/1');
  assert.doesNotMatch(await page.textContent('.verdict'), /North/);
});

pageTest('a position and a forfeit come with the command that asks a bot about them', async () => {
  play(
    'lost',
    'match',
    [mockBot('crash after=2')],
    'greedy --depth 3 --pairs 1 --rules traditional',
  );
  const [game] = gamesOf('lost');
  const command = (fen) => `sungka ask BOT depth=3 --rules traditional --fen "${fen}"`;
  await open('lost', 'game/1/1');
  assert.equal(await page.textContent('.command'), command(game.plies[1].fen));
  assert.deepEqual(await texts('pre'), [command(game.final)]);
});
