import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';

import { write } from '../site/arena.mjs';
import { follow, go, page, pageTest, texts } from '../site/browser.mjs';
import { agree, chooseFiles, downloaded, nextPoll, press, reload, see, visit } from './reader.mjs';
import { serve, tinyBot } from './server.mjs';

write('roster.csv', 'id,name\nana,Ana\nben,Ben\n');
const server = await serve('lab', 'roster = "roster.csv"');

const code = () => page.locator('.CodeMirror').evaluate((node) => node['CodeMirror'].getValue());
const uploads = async () => (await server.get('ana', 'me')).submissions;
const tar = (input, ...words) =>
  execFileSync('tar', ['--quoting-style=literal', '-f', '-', ...words], {
    input,
    encoding: 'utf8',
  });

async function typeOnTop(text) {
  await page.click('.CodeMirror');
  await page.keyboard.press('Control+Home');
  await page.keyboard.insertText(text);
}

async function openStarter() {
  await visit(server, 'ana', 'editor');
  await press('Python');
  await page.waitForSelector('.cm-keyword');
}

async function nameFile(button, name, verb) {
  await press(button);
  await page.getByLabel('Name', { exact: true }).fill(name);
  await agree(verb);
}

pageTest('a starter is edited, kept across a reload, and submitted', async () => {
  await visit(server, 'ana');
  assert.equal(await page.evaluate(() => 'CodeMirror' in window), false);
  await follow('li:has-text("Python") a:text("Edit here")');
  await page.waitForSelector('.cm-keyword');
  assert.deepEqual((await texts('.file-tabs button')).sort(), [
    'README.md',
    'bot.py',
    'sungka.py',
    'sungka.toml',
  ]);
  await typeOnTop('# señor\n');
  await nextPoll();
  await page.keyboard.insertText('# still typing\n');
  await reload();
  assert.match(await code(), /^# señor\n# still typing\n"""A sungka bot/);

  await page.click('.CodeMirror');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  await see('Passed, as version 1');
  const [id] = await uploads();
  await see(`It is submitted as upload ${id}.`);
  assert.equal(
    await (await server.fetch('ana', `submissions/${id}/files?file=bot.py`)).text(),
    await code(),
  );

  await reload();
  const [repeat] = await Promise.all([page.waitForResponse(/submissions\?/), press('Submit')]);
  assert.equal(repeat.status(), 202);
  assert.deepEqual(await uploads(), [id]);
});

pageTest('a fault is shown under the code', async () => {
  await openStarter();
  await typeOnTop('def (\n');
  await press('Submit');
  await see('Rejected', '.verdict');
  await see('SyntaxError', '.finding');
});

pageTest('files are added, renamed and deleted, and tar reads the archive', async () => {
  await openStarter();
  const long = `${'folder/'.repeat(15)}ñ.py`;
  await nameFile('New file', 'notes.py', 'Add');
  await typeOnTop('x = "é"\n');
  await nameFile('Rename', long, 'Rename');
  await press('New file');
  for (const [name, cause] of [
    ['bot.py', 'already a file'],
    ['../up.py', 'Give a name such as'],
    ['x'.repeat(101), 'is too long'],
  ]) {
    await page.getByLabel('Name', { exact: true }).fill(name);
    await press('Add');
    await see(cause, 'dialog');
  }
  await press('Cancel');
  await press('README.md');
  await press('Delete');
  await agree('Delete');
  const archive = await downloaded(() => press('Download'));
  assert.equal(tar(archive, '-t'), `bot.py\n${long}\nsungka.py\nsungka.toml\n`);
  assert.equal(tar(archive, '-xO', long), 'x = "é"\n');
});

pageTest('a changed draft is replaced only after a question, and is one team’s alone', async () => {
  await openStarter();
  await typeOnTop('# precious\n');
  await go('editor?starter=java');
  await see('Replace your draft?');
  await press('Cancel');
  assert.match(await code(), /^# precious/);

  await visit(server, 'ben', 'editor');
  await see('Choose a bot to start from');
  await visit(server, 'ana', 'editor');
  assert.match(await code(), /^# precious/);
  await press('Open another');
  await page.getByLabel('Start from').selectOption(`upload=${(await uploads())[0]}`);
  await agree('Open');
  await agree('Replace it');
  await see('# señor');
});

pageTest('an upload’s data file is said to be left out', async () => {
  await visit(server, 'ben', 'team');
  await chooseFiles({ 'bot.py': tinyBot('first'), 'weights.bin': Buffer.from([0, 255, 1, 0]) });
  await press('Upload');
  await follow('a:text("Open in the editor")');
  await see('what you submit here will lack weights.bin');
});

pageTest('the editor’s countdown follows an extension', async () => {
  await server.call('host', 'PUT', 'host/teams/ben', { deadline: '2001-01-01T00:00:00Z' });
  await visit(server, 'ben', 'editor');
  await see('Passed', '[role=timer]');
  await server.call('host', 'PUT', 'host/teams/ben', { deadline: '2099-01-01T00:00:00Z' });
  await see(/days .* left/, '[role=timer]');
});

pageTest('two tabs share one draft', async () => {
  await openStarter();
  const [other] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => void window.open(location.href)),
  ]);
  await other.click('.CodeMirror');
  await other.keyboard.press('Control+Home');
  await other.keyboard.insertText('# from the other tab\n');
  await see('# from the other tab');
  await other.close();
});

pageTest('a draft that cannot be saved says so, and outlives a change of page', async () => {
  await openStarter();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await typeOnTop('# unsaved\n');
  await see('This browser cannot save your draft.');
  await go('rules');
  await go('editor');
  assert.match(await code(), /^# unsaved/);
  const held = await page.evaluate(
    () => !dispatchEvent(new Event('beforeunload', { cancelable: true })),
  );
  assert.ok(held, 'closing the tab asks first');
});
