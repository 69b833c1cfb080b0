// What a replay and its rules page tell someone who does not know the game.
import assert from 'node:assert/strict';

import { gamesOf, mockBot, play, write } from './arena.mjs';
import { follow, go, open, page, pageTest, texts } from './browser.mjs';

const randomPair = (run, flags) => play(run, `match random random --pairs 1 ${flags}`);
const caption = () => page.textContent('.caption');
const stores = async () => (await texts('.stored')).map(Number);

pageTest(
  'a replay labels the stores, and leads to the run’s own rules, with pictures',
  async () => {
    const cases = {
      'jaques,holes=5,shells=4': [
        /ends in/,
        /moves again/,
        /relays/,
        /The race/,
        /went to \w+’s store/,
      ],
      'arcadia,holes=4,shells=3': [
        /ends in/,
        /moves again/,
        /relays/,
        /facing hole/,
        /sweeps/,
        /burnt/,
      ],
      'traditional,opening=fixed': [
        /ends in/,
        /again/,
        /relays/,
        /facing/,
        /South from hole 7, and North from hole 7/,
        /passes/,
      ],
    };
    for (const [index, [rules, pictures]] of Object.entries(cases).entries()) {
      randomPair(`rules-${index}`, `--openings start --rules ${rules}`);
      await open(`rules-${index}`, 'game/1');
      assert.deepEqual(await texts('.store .label'), ['South’s store', 'North’s store']);
      const holes = (await texts('.number')).length / 2;
      await follow('.theatre a:text("Rules")');
      assert.match(await page.textContent('.rule'), new RegExp(`a row of ${holes} holes`));
      const captions = await texts('figcaption');
      assert.equal(captions.length, pictures.length, captions.join('\n'));
      pictures.forEach((pattern, picture) => assert.match(captions[picture], pattern));
      const boards = await page.$$eval('figure .board', (all) =>
        all.map((board) =>
          [...board.querySelectorAll('.pile')].map((pile) => pile.children.length),
        ),
      );
      const total = (cells) => cells.reduce((sum, count) => sum + count);
      assert.equal(new Set(boards.map(total)).size, 1);
      pictures.forEach((_, picture) =>
        assert.notDeepEqual(boards[2 * picture], boards[2 * picture + 1]),
      );
    }
  },
);

pageTest(
  'each round’s result is told, and has an address; the series says how it ended',
  async () => {
    randomPair('series', '--openings start --rules jaques-refill,holes=5,shells=4,rounds=3');
    const [game] = gamesOf('series');
    await open('series', 'game/1');
    const links = await page.$$eval('.round-results a', (all) => all.map((link) => link['hash']));
    const results = await texts('.round-results b');
    assert.equal(links.length, 3);
    for (const [index, link] of links.entries()) {
      await open('series', link.slice(2));
      const [south, north] = await stores();
      assert.equal(south + north, 40);
      assert.equal(results[index], `${south} : ${north}`);
      assert.ok(
        (await caption()).includes(`Round ${index + 1} ends with South ${south}, North ${north}.`),
      );
      assert.equal(await page.textContent('.round'), `Round ${index + 1} of 3`);
      if (index === 2) assert.equal(south - north, game.margin);
    }
    assert.match(await caption(), /It was the last round, so these stores decide the game/);

    await page.click('.round-results a');
    await page.keyboard.press('ArrowRight');
    assert.match(await caption(), /^Round 1 ends with .* For round 2, each refills/);
    await page.keyboard.press('ArrowLeft');
    assert.ok(page.url().endsWith(links[0]));
  },
);

pageTest('a fixed race plays under the label of its own round', async () => {
  randomPair('fixed', '--openings start --rules jaques-series,opening=fixed,rounds=3');
  await open('fixed', 'game/1');
  assert.match(
    await caption(),
    /starts after a fixed race, in which both players sowed from hole 7/,
  );
  await page.click('.round-results a');
  assert.match(await page.textContent('.round'), /^Round 1 of 3/);
  for (const told of [/Round 2 starts from a full board/, /The race/, /drops/]) {
    await page.keyboard.press('.');
    assert.match(await caption(), told);
    assert.match(await page.textContent('.round'), /^Round 2 of 3/);
  }
  await page.keyboard.press('End');
  assert.match(await caption(), /the total surplus decides the game/);
});

pageTest('a set opening says where it comes from, and pair scoring is named', async () => {
  const book = write('book.txt', '1,0,2,3/5/4,1,0,2/6 n play 1 0\n');
  const sources = { random: /random moves\./, balanced: /nearly level/, [book]: /from a book/ };
  for (const [index, [openings, told]] of Object.entries(sources).entries()) {
    const scoring = openings === book ? 'pair' : 'game';
    randomPair(
      `set-${index}`,
      `--openings ${openings} --score ${scoring} --rules holes=4,shells=3`,
    );
    await open(`set-${index}`, 'game/1');
    assert.match(await caption(), /starts part-way, from a set opening/);
    assert.match(await caption(), told);
    assert.equal(/scored together/.test(await page.textContent('.page-head')), scoring === 'pair');
    await go('rules');
    const rules = await page.textContent('main');
    assert.match(rules, told);
    assert.equal(/two games are added/.test(rules), scoring === 'pair');
  }
});

pageTest('a forfeit’s caption names the bot that forfeited', async () => {
  const ending = async (run, game) => {
    await open(run, `game/${game}/999`);
    return page.textContent('.caption b');
  };
  const flags = '--pairs 1 --depth 1 --openings start';
  play('late', 'match', [mockBot('crash after=2')], `name=frail greedy ${flags}`);
  assert.equal(await ending('late', 1), 'frail, as South, forfeits (crash), so greedy wins.');
  assert.deepEqual(await texts('.due .bot-name'), ['frail']);
  assert.match(await ending('late', 2), /^frail, as North, forfeits/);

  play('early', 'match', [mockBot('crash')], `name=frail greedy ${flags}`);
  assert.match(await ending('early', 1), /^frail, as South, forfeits before any move/);

  const frail = [mockBot('crash on=uginewgame')];
  play('both', 'match', frail, 'name=a', frail, `name=b ${flags}`);
  assert.equal(await ending('both', 1), 'a and b both forfeit before any move, so nobody wins.');
});
