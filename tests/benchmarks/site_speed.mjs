// Times a site's first view at several addresses, each in a new tab: site_speed.mjs ADDRESS
import { execFileSync } from 'node:child_process';

import { chromium } from 'playwright-core';

const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
const places = ['', 'games', 'games?bot=1&result=lost&sort=margin', 'game/1000'];
const tries = 5;

async function timeOpening(place) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  await page.goto(`${process.argv[2]}#/${place}`, { waitUntil: 'commit' });
  const shown = await page.waitForFunction(
    () => document.querySelector('main[aria-busy=false]') && performance.now(),
  );
  const { metrics } = await session.send('Performance.getMetrics');
  const times = {
    wall: (await shown.jsonValue()) / 1000,
    cpu: metrics.find(({ name }) => name === 'ProcessTime').value,
  };
  await page.close();
  return times;
}

for (const place of places) {
  const times = [];
  while (times.length < tries) times.push(await timeOpening(place));
  const median = (kind) => times.map((each) => each[kind]).sort((a, b) => a - b)[(tries - 1) / 2];
  console.log(
    `#/${place}: ${median('wall').toFixed(2)} s, ${median('cpu').toFixed(2)} s of the tab's CPU`,
  );
}
await browser.close();
