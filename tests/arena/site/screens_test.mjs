// What explains a view, and what tells two bots apart, is on show on every screen.
import assert from 'node:assert/strict';

import { botTables, mockBot, play, write } from './arena.mjs';
import { go, open, page, pageTest } from './browser.mjs';

const small = '--rules holes=5,shells=2 --depth 2 --pairs 1';
const bots = {
  'team-07-minimax-alpha-beta-v1': 'minimax',
  'team-07-minimax-alpha-beta-v2': 'minimax',
  team_07_minimax_alpha_beta_v3: 'greedy',
  TeamSevenMinimaxAlphaBetaFour: 'random',
  'team-07-minimax-alpha-beta-v5': mockBot('crash after=2'),
};
const file = write('field.toml', botTables(bots));
const [first, second] = Object.keys(bots);
play('swiss', 'tournament', file, small, '--format swiss --rounds 3');
play('cup', 'tournament', file, small, '--format knockout');
play('duel', `match random name=${first} random name=${second}`, small);

/** The names that are cut, or broken inside a word. */
function spoiltNames() {
  const isBroken = (node) =>
    [...node.data.matchAll(/\w+/g)].some(({ index, 0: word }) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return (
        new Set([...range.getClientRects()].filter((box) => box.width > 0).map((box) => box.top))
          .size > 1
      );
    });
  return [...document.querySelectorAll('main .bot-name')]
    .filter(
      (name) =>
        (name.clientWidth === 0 && !name.closest('td.roomy')) ||
        name.scrollWidth > name.clientWidth + 1 ||
        [...name.childNodes].some((node) => node instanceof Text && isBroken(node)),
    )
    .map((name) => name.textContent);
}

/** Whether it can be seen without scrolling sideways. */
async function isOnScreen(selector) {
  const box = await page.locator(selector).first().boundingBox();
  return !!box && box.x >= 0 && box.x + box.width <= page.viewportSize().width;
}

pageTest('long names that differ at their ends are whole on every page', async () => {
  const places = {
    swiss: ['', 'rounds', 'crosstable', 'games', 'bot/0'],
    cup: ['', 'bracket', 'bot/4'],
    duel: [''],
  };
  for (const [run, its] of Object.entries(places)) {
    await open(run, 'games?page=1');
    for (const place of its) {
      await go(place);
      for (const width of [320, 390, 1920]) {
        await page.setViewportSize({ width, height: 1080 });
        const where = `${run}/${place} at ${width}`;
        assert.ok((await page.locator('main .bot-name').count()) > 1, where);
        assert.deepEqual(await page.evaluate(spoiltNames), [], where);
        await page.waitForFunction((most) => document.documentElement.scrollWidth <= most, width);
      }
    }
  }
});

pageTest('a phone keeps the sorted column, the forfeit and the deciding tie-break', async () => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open('swiss');
  assert.ok(await isOnScreen('th:text-is("Points")'));
  assert.ok(await isOnScreen('td .tie-break'));
  await go('games?sort=moves');
  assert.ok(await isOnScreen('th[aria-sort]:has-text("Moves")'));
  assert.ok(await isOnScreen('td small:has-text("crash")'));
});
