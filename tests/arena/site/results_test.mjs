import assert from 'node:assert/strict';

import { botTables, gamesOf, mockBot, play, siteData, write } from './arena.mjs';
import {
  arrive,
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

const markup = '<img src=x onerror=alert(1)></script>"=1+1 \\ &amp;';
const league = play(
  'league',
  'tournament --concurrency 1',
  write(
    'league.toml',
    `pairs = 6\ndepth = 2\nrules = "holes=5,shells=3"\n${botTables({
      minimax: 'minimax',
      [markup]: 'greedy',
      random: 'random',
      crasher: mockBot('crash after=22'),
      babbler: mockBot('garbage after=10'),
    })}`,
  ),
);
const games = gamesOf('league');
const gamesWith = (...names) =>
  games.filter(({ south, north }) => names.every((name) => name === south || name === north));
const marginOf = (name, game) => (game.south === name ? game.margin : -game.margin);
const listedIds = async () => (await rowsOf()).map((row) => Number(row.Game));

pageTest('the standings, the podium and the plot agree with the results', async () => {
  await open('league');
  const rows = await rowsOf();
  const names = league.standings.map(({ name }) => name);
  assert.deepEqual(
    rows.map((row) => row.Bot),
    names,
  );
  assert.deepEqual(await texts('.podium .bot-name'), names.slice(0, 3));
  league.standings.forEach(({ elo, error95, wins, draws, losses, forfeits }, place) => {
    assert.ok(Math.abs(numberIn(rows[place].Elo) - elo) <= 0.5);
    assert.ok(Math.abs(numberIn(rows[place]['±95%']) - error95) <= 0.5);
    assert.equal(rows[place]['W–D–L'], `${wins}–${draws}–${losses}`);
    assert.equal(rows[place].Forfeits, `${forfeits}`);
  });

  const bars = await page
    .locator('.error-bar')
    .evaluateAll((all) => all.map((bar) => bar.getBoundingClientRect().toJSON()));
  const [first, ...others] = league.standings;
  const pixels = bars[0].width / (2 * first.error95);
  others.forEach(({ elo, error95 }, index) => {
    const from = (elo - error95 - (first.elo - first.error95)) * pixels;
    assert.ok(Math.abs(bars[index + 1].left - bars[0].left - from) < 1.5);
  });
});

pageTest('a cell of the crosstable leads to its games, and a game to its replay', async () => {
  await open('league', 'crosstable');
  const theirs = gamesWith('random', 'minimax');
  const results = [1, 0, -1].map(
    (sign) => theirs.filter((game) => Math.sign(marginOf('random', game)) === sign).length,
  );
  const cell = 'a[title^="random against minimax"]';
  assert.equal(await page.textContent(`${cell} small`), results.join('–'));
  await follow(cell);
  assert.deepEqual(
    await listedIds(),
    theirs.map(({ id }) => id),
  );
  await follow('a:text-is("Replay")');
  assert.equal(await page.textContent('.position'), theirs[0].start);
});

pageTest('the list of games turns its pages, filters and sorts', async () => {
  await open('league', 'games');
  const choose = (label, text) =>
    arrive(() => page.selectOption(`[aria-label=${label}]`, { label: text }));
  await follow('a:text-is("Next")');
  assert.deepEqual(
    await listedIds(),
    games.slice(50, 100).map(({ id }) => id),
  );
  await follow('th a:text-is("Game")');
  assert.equal((await listedIds())[0], games.length);

  await choose('Bot', 'random');
  await choose('Result', 'Lost');
  await follow('th a:text-is("Margin")');
  const losses = gamesWith('random')
    .map((game) => marginOf('random', game))
    .filter((margin) => margin < 0);
  assert.deepEqual(
    (await rowsOf()).map((row) => numberIn(row.Margin)),
    losses.sort((a, b) => a - b),
  );

  await go('games');
  assert.equal(await page.inputValue('[aria-label=Bot]'), '');
  await choose('Ending', 'crash');
  const crashes = games.filter(({ termination }) => termination === 'crash');
  assert.ok(crashes.length > 0);
  assert.deepEqual(
    await listedIds(),
    crashes.map(({ id }) => id),
  );
});

pageTest('a bot’s page has its opponents, margins, times and forfeits', async () => {
  await open('league', 'bot/3');
  const own = league.standings.find(({ name }) => name === 'crasher');
  const total = ([counts]) => counts.reduce((all, count) => all + count);
  assert.equal((await rowsOf()).length, 4);
  const playedOut = gamesWith('crasher').filter(({ termination }) => termination === 'normal');
  assert.equal(total(await chartData(0)), playedOut.length);
  assert.equal(total(await chartData(1)), own.moves);

  const forfeits = await rowsOf('.card:last-child');
  assert.equal(forfeits.length, own.forfeits);
  assert.match(forfeits[0]['What happened'], /exited with status 3/);
  await follow('.card:last-child td a');
  assert.match(await page.textContent('.caption'), /crasher, as \w+, forfeits.* \(crash\)/);
  assert.equal(await page.textContent('.position'), games[Number(forfeits[0].Game) - 1].final);
});

const places = ['', 'crosstable', 'games', 'bot/1', 'bot/4', `game/${gamesWith(markup)[0].id}`];

pageTest('names and bots’ output stay text, and nothing private is written', async () => {
  await open('league', 'games?bot=1');
  for (const place of places) {
    await go(place);
    assert.ok((await page.textContent('main')).includes(markup), place);
    assert.equal(await page.locator('main img').count(), 0);
  }
  await go('bot/4');
  assert.equal((await texts('td code'))[0], 'bestmove \ufffd\\x1b[2J"');
  assert.doesNotMatch(siteData('league'), /out of cheese|mock_bot|sungka site|"seed"/);
});

pageTest('every view fits a phone, in either theme', async () => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await open('league', 'games?bot=1');
  for (const place of places) {
    await go(place);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360), place);
  }
  const brightness = () =>
    page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
  assert.ok((await brightness()) < 60);
  await page.press('#theme', 'Enter');
  assert.ok((await brightness()) > 200);
  await page.reload();
  assert.ok((await brightness()) > 200);
});

pageTest('a wrong address gets a plain answer', async () => {
  await open('league');
  for (const place of ['game/0', 'game/9999', 'game/x', 'bot/5', 'bot', 'rounds', 'constructor']) {
    await go(place);
    assert.equal(await page.textContent('h1'), 'Not found', place);
  }
  await go('games?page=99');
  assert.equal((await listedIds()).at(-1), games.length);
});
