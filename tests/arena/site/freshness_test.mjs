// A page says whether its run is live, silent or stopped, also behind caches.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';

import {
  botTables,
  gamesOf,
  inScratch,
  mockBot,
  play,
  program,
  start,
  sungka,
  write,
} from './arena.mjs';
import { go, open, openAddress, page, pageTest, rowsOf, texts } from './browser.mjs';

const quick = 'match random random --rules holes=5,shells=2';
const readSite = (run, file) => fs.readFileSync(inScratch(run, 'site', file), 'utf8');
const showsBanner = (text) => page.waitForSelector(`.banner:has-text("${text}")`);

async function until(holds) {
  while (!holds()) await new Promise((wake) => setTimeout(wake, 100));
}

/** Moves the reader's clock, until the next page is opened. */
const shiftClock = (milliseconds) =>
  page.evaluate((shift) => {
    const now = Date.now;
    Date.now = () => now() + shift;
  }, milliseconds);

pageTest('a slow run is live, a killed one silent, and a reported one stopped', async () => {
  // The first pair is quick, and the second never ends.
  const sleeper = mockBot('late seconds=600');
  const bots = botTables({ a: 'random', b: 'random', c: sleeper });
  const flags = '--format gauntlet --pairs 1 --depth 1 --move-timeout 900 --concurrency 1';
  const run = start('tournament', write('slow.toml', bots), flags, '--out slow');
  const ended = once(run, 'exit');
  try {
    await until(() => fs.existsSync(inScratch('slow/plan.toml')));
    assert.match(sungka('report slow').stderr, /still in play/);
    await open('slow');
    await showsBanner('Playing: 2 of 4 games');
    await shiftClock(3_600_000);
    const stamp = readSite('slow', 'data/stamp.js');
    await until(() => readSite('slow', 'data/stamp.js') !== stamp);
    for (let look = 0; look < 4; ++look) await page.waitForRequest(/stamp\.js/);
    await page.waitForSelector('#live');
  } finally {
    run.kill('SIGKILL');
    await ended;
  }
  for (let look = 0; look < 2; ++look) await page.waitForRequest(/stamp\.js/);
  await shiftClock(60_000);
  await showsBanner('No update since');
  assert.ok(await page.isHidden('#live'));

  assert.match(sungka('report slow').stderr, /^Stopped after 2 of 4 games\. To go on: /);
  await showsBanner('Stopped after 2 of 4 games');
  assert.equal(await page.locator('.medal').count(), 0);
  assert.equal((await texts('td.place'))[2], '');
  await go('crosstable');
  await showsBanner('Stopped after');
});

pageTest('a site that could not be written is tried again, though no game ends', async () => {
  const obstacle = write('blocked/site/notes.txt', '');
  const flags = '--depth 1 --move-timeout 900 --pairs 1 --site --out blocked'.split(' ');
  const run = spawn(program, ['match', mockBot('late seconds=600'), 'random', ...flags], {
    cwd: inScratch(),
  });
  const ended = once(run, 'exit');
  let log = '';
  run.stderr.on('data', (text) => (log += text));
  try {
    await until(() => log.includes('the site is out of date'));
    fs.rmSync(inScratch(obstacle));
    await until(() => log.includes('Follow the run at'));
    await open('blocked');
    await showsBanner('Playing: 0 of 2 games');
  } finally {
    run.kill('SIGKILL');
    await ended;
  }
});

/** Serves the scratch folder through a cache that keeps each address for good, as browsers are told to. */
async function behindCache(body) {
  const types = { '.html': 'text/html', '.css': 'text/css', '.svg': 'image/svg+xml' };
  const cache = new Map();
  const host = http.createServer(({ url }, response) => {
    const file = inScratch(url.split('?')[0]);
    if (!cache.has(url)) cache.set(url, fs.readFileSync(file));
    response.writeHead(200, {
      'content-type': types[path.extname(file)] ?? 'text/javascript',
      'cache-control': 'public, max-age=31536000, immutable',
    });
    response.end(cache.get(url));
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  try {
    await body((run) => `http://127.0.0.1:${host.address()['port']}/${run}/site/index.html`, cache);
  } finally {
    await page.goto('about:blank');
    host.closeAllConnections();
    host.close();
  }
}

/** An open page looks at a live site every second, and at any other only every ten. */
function markLive(run) {
  write(
    `${run}/site/data/run.js`,
    readSite(run, 'data/run.js').replace('"live":false', '"live":true'),
  );
}

pageTest('behind caches, an open page follows a plain resume and a changed edition', () =>
  behindCache(async (addressOf) => {
    play('grows', quick, '--pairs 1');
    markLive('grows');
    await openAddress(`${addressOf('grows')}#/games`);
    sungka('resume grows --pairs 2');
    await page.waitForSelector('td a:text-is("4")');

    markLive('grows');
    await openAddress(`${addressOf('grows')}#/game/1`);
    const [old] = gamesOf('grows');
    sungka(quick, '--pairs 2 --seed 2 --out other');
    fs.copyFileSync(inScratch('other/results.sqlite'), inScratch('grows/results.sqlite'));
    sungka('report grows');
    const [changed] = gamesOf('grows');
    assert.notEqual(changed.start, old.start);
    await page.waitForSelector(`.position:has-text("${changed.start}")`, { state: 'attached' });
    await go('games');
    assert.equal((await rowsOf())[0].Moves, `${changed.moves.length}`);
  }),
);

pageTest('a cached page of an older arena gives way, and so does a list cached too early', () =>
  behindCache(async (addressOf, cache) => {
    play('aged', quick, '--pairs 1');
    const oldList = readSite('aged', 'data/games-0.js');
    sungka('resume aged --pairs 2');
    const html = readSite('aged', 'index.html');
    const [, version] = /main\.js\?(\w+)/.exec(html);
    const [, stamp] = /"stamp":"(.*?)"/.exec(readSite('aged', 'data/stamp.js'));
    cache.set('/aged/site/index.html', html.replaceAll(version, 'older'));
    cache.set('/aged/site/games.js?older', 'function gamesView() {}');
    cache.set(`/aged/site/data/games-0.js?${stamp}`, oldList);
    await openAddress(`${addressOf('aged')}#/games`);
    assert.equal(page.url(), `${addressOf('aged')}?${version}#/games`);
    assert.equal((await rowsOf()).length, 4);
  }),
);
