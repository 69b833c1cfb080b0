// A build without libnats, cmark, Chart.js and CodeMirror. .ci/lean runs this.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { press, see, visit } from '../arena/server/reader.mjs';
import { serve, tinyBot } from '../arena/server/server.mjs';
import {
  attempt,
  gamesOf,
  inScratch,
  mockBot,
  play,
  program,
  write,
} from '../arena/site/arena.mjs';
import { go, open, page, pageTest, texts } from '../arena/site/browser.mjs';

const welcome = '# Good **luck**\n<img src=x onerror=alert(1)> &amp; 1 < 2';
write('welcome.md', welcome);
write('roster.csv', 'id,name\nana,Ana\n');
const server = await serve('lean', 'roster = "roster.csv"\nwelcome = "welcome.md"');

test('a command that needs libnats says so before it makes anything', () => {
  for (const command of ['worker', 'match random greedy --out remote']) {
    const { status, stderr } = attempt(command, '--nats nats://127.0.0.1:1');
    assert.equal(status, 2);
    assert.match(stderr, /needs libnats, and this sungka was built without it/);
  }
  assert.equal(fs.existsSync(inScratch('remote')), false);
});

test('the sandbox uses the environment, and a bot may write in the folder above it', () => {
  const above = path.resolve(program, '../..');
  const bot = `sh -c "test -d /own-bwrap && own-tool && echo >log.txt && exec ${mockBot('')}"`;
  const mocks = new URL('../mocks', import.meta.url).pathname;
  play('boxed', 'match', [bot, `dir=${above}`, `files=${mocks}`], 'greedy --pairs 1 --sandbox');
  assert.equal(gamesOf('boxed')[0].termination, 'normal');
});

pageTest('the welcome is shown as it was typed', async () => {
  await visit(server, 'ana');
  assert.equal((await texts('.prose-text'))[0].trim(), welcome);
});

pageTest('a bot is written in a plain text box, and passes', async () => {
  await visit(server, 'ana', 'editor');
  await press('Python');
  await press('bot.py');
  await page.getByLabel('The text of bot.py').fill(tinyBot('first'));
  await press('Submit');
  await see('Passed, as version 1');
  const [id] = (await server.get('ana', 'me')).submissions;
  const files = await server.fetch('ana', `submissions/${id}/source`);
  assert.match(await files.text(), /holes\[0\]/);
});

pageTest('the results site has words in place of each chart', async () => {
  attempt('sprt minimax depth=2 greedy --pairs 4 --out duel --site');
  await open('duel');
  await see('LLR is');
  await go('bot/0');
  await see('Games by Margin');
  await go('game/1');
  await see('Chart.js');
  assert.equal(await page.locator('canvas').count(), 0);
});
