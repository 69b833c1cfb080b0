import assert from 'node:assert/strict';

import { gamesOf, play } from './arena.mjs';
import { chartData, go, numberIn, open, page, pageTest, texts } from './browser.mjs';

/** Runs in the page. It counts the shells that are drawn, and holds each label to them. */
function drawnBoard() {
  const [piles, counts] = ['.pile', '.count'].map((kind) => document.querySelectorAll(kind));
  const cells = [...document.querySelectorAll('.pit')].map((pit, cell) => {
    const shells = `${piles[cell].children.length}`;
    const text = pit.matches('.burnt') && shells === '0' ? 'x' : shells;
    const agrees = counts[cell].textContent === text.replace('x', '');
    return (pit.matches('.store') ? `/${text}/` : `${text},`) + (agrees ? '' : '?');
  });
  return cells.join('').replaceAll(',/', '/').slice(0, -1);
}

const boardOf = (position) => position.split(' ')[0];
const positionsOf = (game) => [...game.plies.map(({ fen }) => fen), game.final];
const shownPosition = () => page.textContent('.position');

/** Clicks a button until the game ends, and gives what the page showed after each click. */
function stepThrough(button) {
  return page.evaluate((name) => {
    const text = (selector) => document.querySelector(selector).textContent;
    const click = () =>
      document.querySelector(`[aria-label="${name}"]`).dispatchEvent(new Event('click'));
    const steps = [];
    while (!document.querySelector('.caption b')) {
      click();
      const hands = [...document.querySelectorAll('.hand.full')].map((hand) =>
        Number(hand.textContent),
      );
      steps.push({
        hands,
        board: window['drawnBoard'](),
        position: text('.position'),
        caption: text('.caption'),
      });
    }
    return steps;
  }, button);
}

async function openGame(run) {
  await open(run, 'game/1');
  await page.evaluate(`window.drawnBoard = ${drawnBoard}`);
}

const variants = [
  'jaques',
  'jaques-capture',
  'jaques-nine',
  'jaques-fixed',
  'jaques-series',
  'jaques-refill',
  'arcadia',
  'arcadia-round',
  'traditional',
  'jaques,holes=15,shells=2,capture=both',
];

variants.forEach((rules, index) => {
  pageTest(
    `under ${rules}, each step shows the stored position, and the last the final one`,
    async () => {
      const run = `rules-${index}`;
      play(run, `match random random --pairs 1 --openings start --rules ${rules}`);
      const [game] = gamesOf(run);
      await openGame(run);
      const stops = await stepThrough('Next move');
      // A round's end is a stop of its own, inside the move that ends it.
      const steps = stops.filter(({ position }, step) => position !== stops[step - 1]?.position);
      assert.equal(stops.length - steps.length, Number(game.final.split(' ')[3]) - 1);
      const stored = positionsOf(game).slice(1);
      assert.deepEqual(
        steps.map(({ board }) => board),
        stored.map(boardOf),
      );
      assert.equal(steps.at(-1).position, game.final);
      assert.deepEqual(
        steps.map(({ position }) => position),
        stored,
      );
    },
  );
});

pageTest('shell by shell, none is lost, and every kind of event is shown', async () => {
  const told = [];
  const small = 'holes=4,shells=3,rounds=3,relay=any,capture=both';
  for (const rules of [`arcadia,${small}`, `jaques,${small}`, `jaques-fixed,${small}`]) {
    const run = `shells-${told.length}`;
    play(run, `match random random --pairs 1 --openings start --rules ${rules}`);
    const [game] = gamesOf(run);
    await openGame(run);
    await page.emulateMedia({
      reducedMotion: rules.startsWith('arcadia') ? 'no-preference' : 'reduce',
    });
    const steps = await stepThrough('Next shell');
    for (const { board, hands } of steps) {
      const shells = [...board.match(/\d+/g).map(Number), ...hands];
      assert.equal(
        shells.reduce((total, count) => total + count),
        24,
        board,
      );
    }
    assert.equal(steps.at(-1).board, boardOf(game.final));
    assert.equal(
      steps.some(({ hands }) => hands.length === 2),
      rules.startsWith('jaques'),
    );
    told.push(steps.map(({ caption }) => caption).join('\n'));
  }
  const events = [
    'drops',
    'Relay',
    'captures',
    'moves again',
    'no shells to move',
    'sweeps',
    'unseen',
    'burnt',
    'refills',
    'skips',
    'plays alone',
  ];
  for (const event of events) assert.match(told.join('\n'), new RegExp(event));
});

play('timed', 'match minimax minimax --depth 3 --pairs 1 --tc 50+1 --openings start');
const [timed] = gamesOf('timed');
const positions = positionsOf(timed);

pageTest('the keys step, jump and play, and the address follows', async () => {
  await openGame('timed');
  const expect = async (keys, move) => {
    for (const key of keys) await page.keyboard.press(key);
    assert.equal(await page.evaluate(drawnBoard), boardOf(positions[move]), `${keys}`);
  };
  await expect(['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft'], 3);
  await page.waitForURL(/#\/game\/1\/3$/);
  await expect(['.', '.', ',', ','], 3);
  await expect([',', '.'], 3);
  await expect(['Home', 'ArrowLeft', ','], 0);
  await expect(['End', 'ArrowRight', '.'], timed.moves.length);
  await expect(['ArrowLeft', 'ArrowLeft', '+', '+', '+', '+', '+'], timed.moves.length - 2);
  assert.equal(await page.inputValue('[aria-label=Speed]'), '16');
  await page.keyboard.press(' ');
  await page.waitForSelector('.caption b');
  await expect([], timed.moves.length);
  assert.match(
    await page.textContent('.caption b'),
    new RegExp(`by ${Math.abs(timed.margin)} shells`),
  );
});

pageTest('a link opens a move, and the board can be mirrored', async () => {
  await open('timed', 'game/1/9');
  assert.equal(await shownPosition(), positions[9]);
  await page.click('.moves a >> nth=19');
  const southStoreSide = async () =>
    Math.sign(Number(await page.getAttribute('.store.south circle', 'cx')));
  assert.equal(await southStoreSide(), 1);
  await page.click('[aria-label=Mirror]');
  assert.equal(await southStoreSide(), -1);
  assert.equal(await page.evaluate(drawnBoard), boardOf(positions[20]));

  await go('game/1/99999');
  assert.equal(await shownPosition(), timed.final);
});

pageTest('the clocks and the graph show what was stored', async () => {
  await open('timed', 'game/1/6');
  const isSouths = ({ fen }) => fen.split(' ')[1] === 's';
  const left = [false, true].map((south) =>
    timed.plies
      .slice(0, 6)
      .filter((ply) => isSouths(ply) === south)
      .reduce((clock, { ms }) => clock - ms / 1000 + 1, 50),
  );
  const shown = (await texts('.clock b')).map(numberIn);
  for (const index of [0, 1])
    assert.ok(Math.abs(shown[index] - left[index]) < 0.02, `${shown} ${left}`);

  const [south, north] = await chartData();
  const plotted = [...south, ...north].sort((a, b) => a.x - b.x).map(({ y }) => y + 0);
  assert.deepEqual(
    plotted,
    timed.plies.map((ply) => (isSouths(ply) ? ply.score : -ply.score) / 100 + 0),
  );
});

// Last, because the fake clock stays with the tab.
pageTest('play can be paused, and stops when the reader leaves', async () => {
  await openGame('timed');
  await page.clock.install();
  await page.click('[aria-label=Play]');
  await page.clock.runFor(10_000);
  await page.click('[aria-label=Pause]');
  const paused = await page.evaluate(drawnBoard);
  assert.notEqual(paused, boardOf(timed.start));
  await page.clock.runFor(5_000);
  assert.equal(await page.evaluate(drawnBoard), paused);

  await page.click('[aria-label=Play]');
  await go('games');
  await page.keyboard.press('ArrowRight');
  await page.clock.runFor(5_000);
  assert.match(page.url(), /#\/games$/);
});
