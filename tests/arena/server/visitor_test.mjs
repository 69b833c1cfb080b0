// The tests of this file follow an open contest from its first team to its final, in order.
import assert from 'node:assert/strict';

import { sungka } from '../site/arena.mjs';
import { arrive, follow, go, page, pageTest, rowsOf, texts } from '../site/browser.mjs';
import { agree, fitPhone, press, see, visit } from './reader.mjs';
import { eventually, rules, serve, tinyBot } from './server.mjs';

const server = await serve('open', 'title = "Open <Cup>"', { path: 'cups/2', pairs: 5 });
const closed = await serve('closed', 'standings = "members"');

const holes = '.holes button[aria-disabled=true]';
const boardLabel = () => page.getAttribute('.board', 'aria-label');
const positionAfter = (moves) =>
  JSON.parse(sungka(`position --json --rules ${rules} --moves`, [moves]).stdout).fen;

pageTest(
  'an empty contest says what is to come, and keeps a visitor to the public pages',
  async () => {
    await visit(server, null);
    assert.equal(await page.textContent('h1'), 'Open <Cup>');
    assert.deepEqual(await texts('#tabs a'), ['Home', 'Rules', 'Standings', 'Games']);
    for (const [place, text] of Object.entries({
      standings: 'No team has a bot in play yet',
      final: 'The final is not published yet',
      team: 'Sign in with your link',
      host: 'Sign in with your link',
      'game/999999': 'Not found',
      nowhere: 'This contest has nothing at that address.',
    })) {
      await go(place);
      await see(text);
    }
  },
);

pageTest(
  'the rules are this contest’s, and the board plays them by mouse and by keyboard',
  async () => {
    await go('rules');
    await see('a row of 4 holes and a store. Every hole starts with 3 shells.');
    await see('Nothing is ever captured.');
    await see('a set opening, reached by random moves');
    await see('moves again', 'figcaption');
    await page.getByLabel('You play').selectOption('');
    await page.getByLabel('Sowing').selectOption('6');
    await page.locator('.pit.south circle').nth(1).click();
    await see('North to move');
    await page.getByLabel('Hole 4').press('Enter');
    await see('The race: South from hole 2, and North from hole 4');
    assert.equal(await boardLabel(), `The board: ${positionAfter('2 4')}`);
    await press('Take back');
    await see('South chooses hole 2, unseen by North.');

    await page.getByLabel('Sowing').selectOption('0');
    await page.getByLabel('You play').selectOption('north');
    for (;;) {
      await see(/South to move|wins by|is drawn/, '.prompt');
      if (!(await page.textContent('.prompt')).includes('to move')) break;
      await page.locator('.holes button:not([aria-disabled])').first().click();
    }
    assert.equal(await page.locator(holes).count(), 4);
    await press('New game');
    await see('South to move');
    assert.equal(await page.locator(holes).count(), 0);
  },
);

pageTest('each of the eight settings changes the rules’ words', async () => {
  const base = {
    holes: 7,
    shells: 7,
    opening: 'simultaneous',
    relay: 'own',
    capture: 'none',
    ending: 'solo',
    series: 'refill',
    rounds: 5,
  };
  /** @type {[object, RegExp][]} */
  const cases = [
    [{ holes: 9 }, /a row of 9 holes/],
    [{ shells: 1 }, /starts with 1 shell\./],
    [{ opening: 'fixed' }, /both players sow from their hole 7/],
    [{ opening: 'alternate' }, /The starter moves first/],
    [{ relay: 'any' }, /In any hole that held shells/],
    [{ capture: 'opposite' }, /Your last shell stays/],
    [{ capture: 'both' }, /with any shells of the facing hole/],
    [{ capture: 'both-if-occupied' }, /If the facing hole holds shells/],
    [{ ending: 'pass' }, /you pass/],
    [{ ending: 'sweep' }, /puts the shells of their own holes/],
    [{ series: 'burn' }, /is burnt for that round/],
    [{ series: 'surplus' }, /larger total surplus/],
    [{ rounds: 1 }, /the rest of the game alone/],
  ];
  const words = (change) => {
    const full = Object.entries({ ...base, ...change }).map((setting) => setting.join('='));
    return page.evaluate((text) => JSON.stringify(window['rulesInWords'](text)), full.join(','));
  };
  const usual = await words({});
  for (const [change, sentence] of cases) {
    assert.match(await words(change), sentence);
    assert.doesNotMatch(usual, sentence);
  }
});

pageTest('the invitation gives a new team its link, and refuses a name that is taken', async () => {
  const join = async (name) => {
    await visit(server, null);
    await page.goto(server.linkOf('invitation'));
    await page.getByLabel('Your team’s name').fill(name);
    await page.keyboard.press('Enter');
  };
  await join('Tide');
  assert.equal(await page.textContent('.copy-box code'), server.linkOf('Tide'));
  await page.click('a:text("sign in")');
  await see('Signed in as Tide');
  await join('Tide');
  await page.waitForSelector('.problem:not(:empty)');
});

pageTest('the host shows the invitation, and reissuing it ends the old one', async () => {
  const old = server.linkOf('invitation');
  const row = 'li:has-text("The invitation")';
  await visit(server, 'host', 'host');
  await press('Show', row);
  assert.equal(await page.textContent('dialog code'), old);
  await agree('Close');
  await press('Reissue', row);
  await agree('Reissue');
  assert.equal(await page.textContent('dialog code'), server.linkOf('invitation'));
  assert.notEqual(server.linkOf('invitation'), old);
  await agree('Close');
  const body = JSON.stringify({ invitation: old.split('/').at(-1), team: 'Too late' });
  assert.equal((await server.fetch(null, 'join', { method: 'POST', body })).status, 401);
  assert.equal((await server.get('Tide', 'me')).team, 'Tide');
});

pageTest('the standings follow the ladder live, and lead to replays without logs', async () => {
  await visit(server, null, 'standings');
  const invitation = server.linkOf('invitation').split('/').at(-1);
  for (const team of ['Reef', 'Wave'])
    await server.call(null, 'POST', 'join', { invitation, team });
  for (const team of ['Tide', 'Reef', 'Wave'])
    await server.enter(team, tinyBot(team === 'Reef' ? 'last' : 'first', team));
  const alias = '<img src=x> & co';
  await server.call('host', 'PUT', 'host/teams/Tide', { alias });
  await eventually(async () => {
    const { standings } = await server.get(null, 'standings');
    const wanted = standings.map((row) => [
      row.name + (row.house ? 'house bot' : ''),
      `${row.games}`,
    ]);
    const shown = (await rowsOf()).map((row) => [row.Bot, row.Games]);
    return (
      standings.length === 4 &&
      standings.every((row) => row.games > 0) &&
      `${shown}` === `${wanted}`
    );
  });
  await follow(`a:text-is("${alias}")`);
  assert.equal(await page.textContent('h1'), `Games of ${alias}`);
  await follow('a.outcome');
  assert.equal(await page.locator('.logs').count(), 0);
  await page.keyboard.press('ArrowRight');
  await page.waitForURL(/#\/game\/\d+\/1$/);
  await page.keyboard.press('Home');
  await see('from a set opening reached by random moves', '.caption');
  await follow('a:text("seats swapped")');
  await follow(`.player a:text-is("${alias}")`);
  assert.equal(await page.textContent('h1'), `Games of ${alias}`);
});

pageTest('the live page plays a game by itself, beside the standings', async () => {
  await go('watch');
  assert.equal((await rowsOf()).length, 4);
  const first = await boardLabel();
  await eventually(async () => (await boardLabel()) !== first);
  await page.evaluate(() => delete Element.prototype.requestFullscreen);
  await press('Full screen');
  await see('Open <Cup> · Live');
  await press('Exit full screen');
  await see('Standings', '#tabs');
});

pageTest('a page says when the server cannot be reached, and recovers by itself', async () => {
  await go('standings');
  await page.context().setOffline(true);
  await see('The server cannot be reached.', '#trouble');
  assert.equal((await rowsOf()).length, 4);
  await go('games');
  await see('This page cannot be shown');
  await page.context().setOffline(false);
  await page.waitForSelector('a.outcome');
  await page.waitForSelector('#trouble:empty', { state: 'attached' });
});

pageTest(
  'the final appears once it is published, with its games, and all fits a phone',
  async () => {
    await go('final');
    await server.call('host', 'POST', 'host/final');
    await eventually(async () => (await server.get('host', 'host/final')).finished);
    await see('The final is not published yet');
    await server.call('host', 'PUT', 'host/published', { published: true });
    await see('Final', '#tabs');
    const { ranking } = await server.get(null, 'final');
    await page.waitForSelector('.podium');
    assert.deepEqual(
      await texts('.podium .bot-name'),
      ranking.map(({ name }) => name),
    );
    await follow('.podium a');
    await arrive(() => page.locator('a.outcome').first().click());
    assert.match(await page.textContent('h1'), /^Final 1, game \d\d?$/);
    await fitPhone(['', 'rules', 'standings', 'games', 'watch', 'final']);
  },
);

pageTest('the older games are on a second page, and none is lost or doubled', async () => {
  const shown = async () => (await rowsOf()).map((row) => Number(row.Game));
  await go('games?kind=final');
  const newest = await shown();
  await follow('a:text-is("Older")');
  const { games } = await server.get(null, 'final');
  assert.deepEqual(
    [...newest, ...(await shown())],
    Array.from({ length: games }, (_, index) => games - index),
  );
  assert.equal(await page.locator('a:text-is("Older")').count(), 0);
  await follow('a:text-is("Newest")');
  assert.deepEqual(await shown(), newest);
});

pageTest('members-only standings ask a visitor to sign in', async () => {
  await visit(closed, null, 'standings');
  await see('Sign in with your link');
  assert.deepEqual(await texts('#tabs a'), ['Home', 'Rules']);
  await visit(closed, 'host', 'standings');
  await see('No team has a bot in play yet');
});
