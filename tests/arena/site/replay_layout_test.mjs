// The replay and the rules page on screens from a small phone to a projector.
import assert from 'node:assert/strict';

import { play, sungka } from './arena.mjs';
import { open, page, pageTest, texts } from './browser.mjs';
import { layoutFaults, screens, settle } from './layout.mjs';

const names = ['v1', 'v2'].map((version) => `team-07-minimax-alpha-beta-${version}`);
const bots = `minimax name=${names[0]} random name=${names[1]} --depth 1 --pairs 1 --openings start`;
const runs = {
  nine: '--rules jaques-nine --tc 50+1',
  fifteen: '--rules holes=15,shells=8,capture=both',
  series: '--rules arcadia,opening=fixed,rounds=3',
  judged: '--rules holes=4,shells=3',
};
for (const [run, flags] of Object.entries(runs)) play(run, `match ${bots} ${flags}`);
sungka('analyze judged --game 1 --proof-nodes 0');

const boxes = () =>
  page.$$eval('.board-box, .caption, .controls button, .controls input, .enlarge', (all) =>
    all.map((each) => JSON.stringify(each.getBoundingClientRect())),
  );

/** Runs in the page. Gives the index of the round or move with the longest caption. */
function longestCaption() {
  const links = [...document.querySelectorAll('.round-results a, .moves a')];
  const lengths = links.map((link) => {
    link.dispatchEvent(new Event('click', { cancelable: true }));
    return document.querySelector('.caption').textContent.length;
  });
  return lengths.indexOf(Math.max(...lengths));
}

for (const run of Object.keys(runs)) {
  pageTest(
    `${run}: all is in view, legible, apart and still, plain and in full screen`,
    async () => {
      await open(run, 'game/1');
      // As on an iPhone. A browser in real full screen cannot be resized.
      await page.evaluate(() => delete Element.prototype.requestFullscreen);
      const longest = run === 'series' ? await page.evaluate(longestCaption) : 5;
      const jump = () =>
        page.locator('.round-results a, .moves a').nth(longest).dispatchEvent('click');
      const faults = [];
      for (const screen of screens) {
        await page.setViewportSize(screen);
        await settle();
        for (const mode of ['plain', 'full screen']) {
          await jump();
          const found = await layoutFaults('.theatre');
          const before = await boxes();
          await page.keyboard.press('End');
          found.push(...(await layoutFaults('.theatre')));
          if (`${await boxes()}` !== `${before}`) found.push('the controls have moved');
          if (!(await page.isVisible('.enlarge'))) found.push('there is no button for full screen');
          faults.push(
            ...found.map((fault) => `${screen.width}×${screen.height}, ${mode}: ${fault}`),
          );
          await page.keyboard.press('f');
        }
      }
      assert.deepEqual(faults, []);
      assert.deepEqual((await texts('.player .bot-name')).reverse(), names);
    },
  );
}

pageTest('on a phone the whole stage is in view at first, and after a tap on a move', async () => {
  for (const screen of [screens[1], screens[3]]) {
    await page.setViewportSize(screen);
    await open('nine', 'game/1');
    assert.deepEqual(await layoutFaults('.theatre'), []);
    await page.click('.moves a >> nth=20');
    assert.deepEqual(await layoutFaults('.theatre'), []);
    assert.match(await page.textContent('.counter'), /^21 /);
  }
});

pageTest('the rules’ pictures are legible on any screen', async () => {
  await open('fifteen', 'rules');
  for (const screen of screens) {
    await page.setViewportSize(screen);
    assert.deepEqual(await layoutFaults('.rule', false), [], JSON.stringify(screen));
  }
});
