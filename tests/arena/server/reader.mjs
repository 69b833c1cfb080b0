// What a reader does on the contest's pages.
import assert from 'node:assert/strict';
import fs from 'node:fs';

import { go, openAddress, page } from '../site/browser.mjs';

/** Opens a page as a visitor, or after following the link of the person with that id. */
export async function visit(server, id, place = '') {
  await page.goto('about:blank');
  await page.context().clearCookies();
  await openAddress(id ? server.url : `${server.url}#/${place}`);
  if (!id) return;
  await page.goto(server.linkOf(id));
  await page.waitForSelector('main[aria-busy=false]');
  if (place) await go(place);
}

export async function reload() {
  await page.reload();
  await page.waitForSelector('main[aria-busy=false]');
}

/** Waits until the text is shown. */
export const see = (text, within = 'body') =>
  page.locator(within).getByText(text).filter({ visible: true }).first().waitFor();

export const cardOf = (title) => `.card:has(> h2:text-is("${title}"))`;

/** A button ignores a click while its last action runs, so this waits for that to end. */
export const press = (name, within = 'body') =>
  page
    .locator(within)
    .getByRole('button', { name, exact: true })
    .first()
    .and(page.locator(':not([aria-busy=true], form[aria-busy=true] *)'))
    .click();

/** Agrees to the open question, and waits until it has been acted on. */
export async function agree(verb) {
  const dialog = await page.waitForSelector('dialog');
  await press(verb, 'dialog');
  await dialog.waitForElementState('hidden');
}

/** The bytes of what `act` downloads. */
export async function downloaded(act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return fs.readFileSync(await download.path());
}

export const chooseFiles = (files) =>
  page.setInputFiles(
    'input[type=file]',
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    })),
  );

/** Waits until the page has drawn a whole poll that began after this call. */
export async function nextPoll() {
  for (let count = 0; count < 2; ++count) await page.waitForRequest(/api\/contest$/);
}

/** Requires that these pages fit a phone's width. */
export async function fitPhone(places) {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const place of places) {
    await go(place);
    const spill = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    assert.ok(spill <= 0, `${place} is ${spill} pixels too wide`);
  }
}
