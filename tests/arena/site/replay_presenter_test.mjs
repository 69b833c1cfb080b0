// The address, the keys, full screen, and taking a position to a terminal.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import path from 'node:path';

import { gamesOf, play, program, sungka } from './arena.mjs';
import { go, open, page, pageTest } from './browser.mjs';

const rules = 'traditional,shells=5';
play('show', `match random random --pairs 1 --openings start --rules ${rules}`);
sungka('report show --title', ['Spring league']);
const [game] = gamesOf('show');

const hash = () => page.evaluate(() => location.hash);
const isPlaying = async () => (await page.getAttribute('.play', 'aria-label')) === 'Pause';
const shown = () =>
  page.$$eval('.count, .hand.full, .caption, .counter', (all) =>
    all.map((each) => each.textContent),
  );
const isEnlarged = () =>
  page.$eval('.theatre', (stage) => {
    const { left, top, width, height } = stage.getBoundingClientRect();
    const edge = document.elementFromPoint(innerWidth - 1, innerHeight / 2);
    return (
      `${[left, top, width, height]}` === `${[0, 0, innerWidth, innerHeight]}` && edge === stage
    );
  });

pageTest(
  'part-way through a move, the address names that move and opens the same step',
  async () => {
    await open('show', 'game/1/4');
    assert.equal(await page.textContent('.position'), game.plies[4].fen);
    await page.keyboard.press('.');
    assert.equal(await hash(), '#/game/1/5/1');
    assert.match(await page.textContent('.counter'), /^5 \//);
    const before = await shown();
    await open('show', 'game/1/5/1');
    assert.deepEqual(await shown(), before);
    for (const [place, meant] of [
      ['5/99999', '/5'],
      ['5/0', '/5'],
      ['0/3', ''],
      ['x/y', ''],
    ]) {
      await go(`game/1/${place}`);
      assert.equal(await hash(), `#/game/1${meant}`);
    }
  },
);

pageTest('Space plays after a button was used, and the keys work from the speed menu', async () => {
  await open('show', 'game/1/4');
  for (const button of ['.enlarge', '[aria-label=Mirror]', '[aria-label="Next move"]', '.play']) {
    await page.click(button);
    const before = await isPlaying();
    await page.keyboard.press(' ');
    assert.equal(await isPlaying(), !before, button);
    if (!before) await page.keyboard.press(' ');
  }
  assert.ok(await isEnlarged());
  assert.equal(await page.getAttribute('[aria-label=Mirror]', 'aria-pressed'), 'true');
  await page.press('[aria-label=Start]', 'Enter');
  assert.equal(await hash(), '#/game/1');

  const speed = page.getByLabel('Speed');
  await speed.press('ArrowRight');
  assert.deepEqual([await hash(), await speed.inputValue()], ['#/game/1/1', '1']);
  await speed.press('ArrowDown');
  await speed.press('+');
  assert.equal(await speed.inputValue(), '4');
  await speed.press(' ');
  assert.ok(await isPlaying());
  await page.keyboard.press('f');
  await page.waitForFunction(() => !document.fullscreenElement);
});

pageTest(
  'full screen has the title, and a way out, with or without the browser’s help',
  async () => {
    for (const hasApi of [true, false]) {
      await open('show', 'game/1');
      if (!hasApi) await page.evaluate(() => delete Element.prototype.requestFullscreen);
      const ways = [
        () => page.click('text=Exit full screen'),
        () =>
          hasApi ? page.evaluate(() => document.exitFullscreen()) : page.keyboard.press('Escape'),
        () => page.click('.theatre a:text("Rules")'),
      ];
      for (const leave of ways) {
        await page.click('text=Full screen');
        await page.waitForFunction((wanted) => !!document.fullscreenElement === wanted, hasApi);
        assert.ok(await isEnlarged());
        assert.equal(await page.innerText('.titles'), 'Game 1 · Spring league');
        await leave();
        await page.waitForFunction(
          () => !document.fullscreenElement && !document.querySelector('.enlarged'),
        );
        assert.ok(await page.isVisible('#tabs'));
      }
    }
  },
);

pageTest('the copied command plays on under the game’s own rules', async () => {
  const env = { ...process.env, PATH: `${path.dirname(program)}:${process.env.PATH}` };
  for (const move of [4, 7]) {
    await open('show', `game/1/${move}`);
    if (move === 7) {
      // As on a host without HTTPS, and with the rest of the page hidden.
      await page.evaluate(() => void (navigator.clipboard.writeText = undefined));
      await page.evaluate(() => delete Element.prototype.requestFullscreen);
      await page.keyboard.press('f');
    }
    await page.click('[aria-label="Copy position"]');
    await page.waitForSelector('text=Copied');
    const command = await page.evaluate(() => navigator.clipboard.readText());
    const output = execSync(`${command} --json --moves "${game.moves.slice(move).join(' ')}"`, {
      env,
    });
    assert.equal(JSON.parse(`${output}`).fen, game.final);
  }
});

// Last, because the fake clock stays with the tab.
pageTest('the address follows play, within the browsers’ limit on changes', async () => {
  await page.clock.install();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open('show', 'game/1');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window['changes'] = 0;
    history.replaceState = (...parts) => replace(...parts) ?? ++window['changes'];
  });
  await page.keyboard.press(' ');
  for (let look = 0; look < 20; ++look) {
    await page.clock.runFor(700);
    assert.equal((await hash()).split('/')[3], `${parseInt(await page.textContent('.counter'))}`);
  }
  await page.evaluate(() => {
    for (let press = 0; press < 200; ++press)
      dispatchEvent(new KeyboardEvent('keydown', { key: press % 2 ? 'End' : 'Home' }));
  });
  await page.clock.runFor(1000);
  assert.equal(await hash(), `#/game/1/${game.moves.length}`);
  assert.ok((await page.evaluate(() => window['changes'])) <= 60);
});
