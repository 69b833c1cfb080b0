import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';

import {
  attempt,
  gamesOf,
  inScratch,
  mockBot,
  play,
  siteAddress,
  start,
  sungka,
  write,
} from './arena.mjs';
import { follow, go, numberIn, open, openAddress, page, pageTest, rowsOf } from './browser.mjs';

const quick = 'match random random --rules holes=5,shells=2';

function refusalOf(...parts) {
  const { status, stderr } = attempt(...parts);
  assert.equal(status, 2, stderr);
  assert.match(stderr, /^error: .*\n$/);
  return stderr;
}

pageTest('a run says how to get its site, and report prints an address that opens', async () => {
  assert.match(sungka(quick, '--pairs 2 --out plain').stderr, /sungka report plain\n$/);
  assert.ok(!fs.existsSync(inScratch('plain/site')));
  await openAddress(sungka('report plain --title', ['<b>Cup</b>']).stdout.trim());
  assert.equal(await page.textContent('h1'), '<b>Cup</b>');
  assert.ok(sungka('resume plain --pairs 3 --site').stderr.endsWith(`${siteAddress('plain')}\n`));
  await page.reload();
  await page.waitForSelector('text=6 games');
  assert.equal(await page.textContent('h1'), '<b>Cup</b>');
});

pageTest('bad input is refused, and no file of the user’s is lost', () => {
  assert.match(refusalOf('report nowhere'), /nowhere/);
  sungka(quick, '--pairs 1 --out small');
  assert.match(refusalOf('report small --game 3'), /has no game "3"/);
  assert.match(refusalOf('report small --replays many'), /replays/);
  write('small/site/index.html', 'mine');
  assert.match(refusalOf('report small'), /not a results site/);
  assert.equal(fs.readFileSync(inScratch('small/site/index.html'), 'utf8'), 'mine');
  write('small/site-options.json', '{');
  assert.match(refusalOf('report small'), /site-options\.json/);

  const crashing = [mockBot('crash on=ugi')];
  assert.equal(attempt('match random', crashing, '--site --out never').status, 2);
  assert.ok(!fs.existsSync(inScratch('never')));
});

pageTest('a page loads only the games it shows, and any game can be given a replay', async () => {
  sungka(quick, '--pairs 2600 --out long');
  assert.match(sungka('report long --replays 10').stderr, /no replay: 5190 games/);
  await open('long');
  const asked = [];
  page.on('request', (request) => asked.push(/[a-z]+-\d+(?=\.js)/.exec(request.url())?.[0]));
  await go('games?order=down');
  assert.deepEqual(asked.filter(Boolean), ['games-1']);
  assert.match(await page.textContent('main'), /left out for 5,190 games/);
  await follow('td a');
  assert.equal(await page.textContent('pre'), 'sungka report DIR --game 5200');

  sungka('report long --game 5200');
  await page.waitForSelector('.board');
  await page.keyboard.press('End');
  assert.equal(await page.textContent('.position'), gamesOf('long').at(-1).final);
  assert.match(sungka('report long').stderr, /no replay: 5189 games/);
  assert.equal(sungka('report long --replays all').stderr, '');
  sungka('report long --replays 0');
  const files = fs.readdirSync(inScratch('long/site/data'));
  assert.deepEqual(
    files.filter((name) => name.startsWith('replays')),
    ['replays-103.js'],
  );
});

pageTest('an open page follows a run, without disturbing the reader', async () => {
  const slow = [mockBot('late seconds=0.02')];
  const run = start(
    'match random',
    slow,
    '--rules holes=5,shells=2 --pairs 2000 --concurrency 1 --site --out live',
  );
  const ended = once(run, 'exit');
  try {
    while (
      !fs.existsSync(inScratch('live/site/sungka.lock')) ||
      !fs.existsSync(inScratch('live/site/index.html'))
    ) {
      assert.equal(run.exitCode, null);
      await new Promise((wake) => setTimeout(wake, 50));
    }
    await open('live', 'games');
    assert.ok(await page.isVisible('#live'));
    const menu = await page.$('[aria-label=Result]');
    await menu.focus();
    const count = await page.textContent('.facts li');
    await page.waitForFunction(
      (old) => document.querySelector('.facts li').textContent !== old,
      count,
    );
    assert.ok(await menu.evaluate((node) => node === document.activeElement));
    assert.match(sungka('report live').stderr, /another arena is writing/);
  } finally {
    run.kill('SIGINT');
    await ended;
  }
  await page.waitForSelector('#live', { state: 'hidden' });
  await page.waitForSelector('main[aria-busy=false]');
  assert.equal(numberIn(await page.textContent('.facts li')), gamesOf('live').length);
});

pageTest('the site works from a folder of a web host that caches everything', async () => {
  play('hosted', quick, '--pairs 2');
  const types = {
    '.html': 'text/html',
    '.css': 'text/css',
    '.js': 'text/javascript',
    '.svg': 'image/svg+xml',
  };
  const host = http.createServer((request, response) => {
    const file = inScratch(request.url.split('?')[0]);
    response.writeHead(200, {
      'content-type': types[path.extname(file)],
      'cache-control': 'max-age=9999',
    });
    response.end(fs.readFileSync(file));
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  try {
    await openAddress(`http://127.0.0.1:${host.address()['port']}/hosted/site/index.html#/games`);
    assert.equal((await rowsOf()).length, 4);
    sungka('resume hosted --pairs 3 --site');
    await page.reload();
    await page.waitForSelector('main[aria-busy=false]');
    await follow('td a:text-is("6")');
    assert.equal(await page.textContent('.position'), gamesOf('hosted')[5].start);
    await page.goto('about:blank');
  } finally {
    host.closeAllConnections();
    host.close();
  }
});
