// One headless Chromium for a file of tests. Every test also requires a clean console, and that
// the page asks for nothing outside its own folder.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';

import { siteAddress } from './arena.mjs';

export function skip(reason) {
  console.log(process.env.CI ? reason : `SKIPPED: ${reason}`);
  return process.exit(1);
}

const executablePath =
  process.env.PATH.split(':')
    .map((folder) => path.join(folder, 'chromium'))
    .find(fs.existsSync) ?? skip('there is no chromium on the PATH');
const { chromium } = await import('playwright-core').catch(() => skip('run npm ci first'));

const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
after(() => browser.close());

// The tests share one tab, since a new one costs more than most of them.
export const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
page.context().setDefaultTimeout(120_000);

let siteFolder = '';
let problems = [];
page.on('pageerror', (error) => problems.push(error.stack));
page.on('console', (message) => {
  // The browser logs each refusal by the contest server, which the page itself then explains.
  const refusal =
    message.text().startsWith('Failed to load resource') &&
    message.location().url.startsWith(`${siteFolder}api/`);
  if (!refusal) problems.push(message.text());
});
page.on(
  'request',
  (request) => request.url().startsWith(siteFolder) || problems.push(request.url()),
);

/** Waits until the page shows what `act` leads to. */
export async function arrive(act) {
  await page.evaluate(() => document.querySelector('main').removeAttribute('aria-busy'));
  await act();
  await page.waitForSelector('main[aria-busy=false]');
}

export const go = (place) =>
  arrive(() => page.evaluate((hash) => void (location.hash = hash), `#/${place}`));

export const follow = (selector) => arrive(() => page.locator(selector).first().click());

export async function openAddress(address) {
  await page.goto('about:blank');
  siteFolder = new URL('.', address).href;
  await page.goto(address);
  await page.waitForSelector('main[aria-busy=false]');
}

export const open = (run, place = '') => openAddress(`${siteAddress(run)}#/${place}`);

export function pageTest(name, body) {
  test(name, async () => {
    problems = [];
    await page.setViewportSize({ width: 1000, height: 700 });
    await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'no-preference' });
    await body();
    assert.deepEqual(problems, []);
    if (page.url() !== 'about:blank') await page.evaluate(() => localStorage.clear());
  });
}

export const texts = (selector) => page.locator(selector).allTextContents();

/** The rows of the first table in `selector`, each by its columns' heads. */
export function rowsOf(selector = 'main') {
  return page
    .locator(`${selector} table`)
    .first()
    .evaluate((/** @type {HTMLTableElement} */ table) => {
      const [heads, ...rows] = [...table.rows].map((row) =>
        [...row.cells].map((cell) => cell.textContent),
      );
      return rows.map((cells) =>
        Object.fromEntries(cells.map((text, index) => [heads[index], text])),
      );
    });
}

export const numberIn = (text) => parseFloat(text.replace('−', '-').replace(/[<>,]/g, ''));

/** The points of each line or bar of the chart with this index. */
export async function chartData(index = 0) {
  // A live page replaces its charts, so the canvas is found and read in one step.
  const found = await page.waitForFunction((nth) => {
    const canvas = document.querySelectorAll('canvas')[nth];
    return canvas && window['Chart'].getChart(canvas)?.data.datasets.map(({ data }) => data);
  }, index);
  return found.jsonValue();
}
