// The tests of this file follow one team through a contest, in order. It is served under a path.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';

import { sungka, write } from '../site/arena.mjs';
import { arrive, chartData, follow, go, page, pageTest, rowsOf, texts } from '../site/browser.mjs';
import { layoutFaults, screens } from '../site/layout.mjs';
import {
  agree,
  cardOf,
  chooseFiles,
  downloaded,
  fitPhone,
  nextPoll,
  press,
  reload,
  see,
  visit,
} from './reader.mjs';
import { eventually, serve, tinyBot } from './server.mjs';

write('roster.csv', 'id,name,team\nana,Ana Cruz,Tide & <i>Co\nben,Ben Reyes,Reef\n');
write('welcome.md', 'Good **luck**! <script>document.title = "run"</script>\n');
const server = await serve(
  'course',
  'title = "Course"\nroster = "roster.csv"\nwelcome = "welcome.md"\ndeadline = 2099-03-01T23:59:00+08:00\nanalysis = true',
  {
    path: 'sungka',
    tables:
      '[quota]\nupload-mb = 1\npractice-an-hour = 1\n[[milestone]]\nname = "First points"\nopponent = "random"\nscore = 0.01\npairs = 5\n',
  },
);
await server.enter('ben', tinyBot('first', 'the secret of Reef'));

const remark = '<img src=x> my own note';
const newest = async () => (await server.get('ana', 'me')).uploads.at(-1);

async function upload(files) {
  await go('team');
  await chooseFiles(files);
  await arrive(() => press('Upload'));
}

pageTest(
  'a link shows the welcome, and the deadline by the server’s clock in the reader’s zone',
  async () => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setTimezoneOverride', { timezoneId: 'America/New_York' });
    await page.addInitScript(() => {
      const now = Date.now;
      Date.now = () => now() + 100 * 365 * 86400e3; // by this clock the deadline is long past
    });
    await visit(server, 'ana');
    assert.equal(page.url(), server.url);
    assert.equal(new URL(server.url).pathname, '/sungka/');
    assert.deepEqual(await texts('.prose-text strong'), ['luck']);
    assert.equal(await page.locator('.prose-text script').count(), 0);
    assert.match(await page.textContent('.figures time'), /Mar 1, 2099, 10:59\sAM EST/);
    const days = (Date.parse('2099-03-01T23:59:00+08:00') - Date.now()) / 86400e3;
    const shown = parseInt((await page.textContent('[role=timer]')).replace(',', ''));
    assert.ok(Math.abs(shown - days) < 2, `${shown} days`);
    await see('300 msof CPU time for each move');
    await see('Signed in as Ana Cruz (Tide & <i>Co)');
    const starter = await downloaded(() => page.click('li:has-text("Python") a:text("Download")'));
    assert.equal(starter.subarray(0, 2).toString(), 'PK');
  },
);

pageTest('a file that is missing, empty or too large is refused in the form', async () => {
  await go('team');
  await see('Nothing has been sent yet');
  await press('Upload');
  await see('Choose a file first.');
  await chooseFiles({ 'bot.py': '' });
  await press('Upload');
  await see('bot.py is empty.');
  await chooseFiles({ 'bot.zip': 'x'.repeat(3 << 19) });
  await press('Upload');
  await see('bot.zip has 1.5 MB, and the limit is 1 MB.');
  assert.equal(await newest(), undefined);
});

pageTest('an upload shows its progress, and one that is cut off claims no receipt', async () => {
  const held = [];
  await page.route(/submissions\?/, (route) => held.push(route), { times: 1 });
  await chooseFiles({ 'bot.py': 'pass\n' });
  await press('Upload');
  await page.getByRole('progressbar').waitFor();
  await (await eventually(() => held[0])).abort();
  await see('The server gave no receipt.');
  assert.equal(await page.getByRole('progressbar').count(), 0);
});

pageTest('a rejection gives the receipt, the compiler’s words and advice', async () => {
  const source = 'int main() { return missing_name; }\n';
  await go('');
  await upload({ 'bot.c': source });
  await see(createHash('sha256').update(source).digest('hex'), cardOf('Receipt'));
  await see('Sent byAna Cruz', cardOf('Receipt'));
  await see('Rejected', '.verdict');
  await see(/missing_name. undeclared/, '.finding');
  await see('What to do:');
});

pageTest('an upload waits its turn, passes, plays, and earns a milestone', async () => {
  const queued = async (route) => {
    const json = {
      ...(await (await route.fetch()).json()),
      status: 'queued',
      queue_place: 3,
      checks: [],
    };
    await route.fulfill({ json });
  };
  await page.route(/submissions\/\d+$/, queued); // a real queue is gone too soon to be seen
  await upload({ 'bot.py': tinyBot('last', remark), 'sungka.toml': 'alias = "Comet"\n' });
  await see('Number 3 in the queue');
  await page.unrouteAll({ behavior: 'wait' });
  await see('Passed, as version 1');
  await page.waitForSelector(`${cardOf('By opponent')} table`);

  await go('team');
  await see('plays as Comet');
  await page.waitForSelector(`${cardOf('Milestones')} .chip:text-is("earned")`);
  assert.equal((await chartData())[0].length, 1);
  const { final, final_reason } = await server.get('ana', 'me');
  await see(`Upload ${final} version 1`, cardOf('In the final'));
  await see(final_reason, cardOf('In the final'));
  const rows = await rowsOf(cardOf('Uploads'));
  assert.deepEqual(
    rows.map((row) => row.Status),
    ['passedenters the finalon the ladder', 'rejected'],
  );
});

pageTest(
  'games are filtered by opponent and result, and a replay has only the team’s own log',
  async () => {
    const { id } = await newest();
    const games = await eventually(async () => {
      const list = (await server.get('ana', `submissions/${id}/games`)).games;
      return list.length >= 4 && list;
    });
    const { opponent, result } = games[0];
    await go(`upload/${id}`);
    await arrive(() => page.getByLabel('Opponent').selectOption(opponent));
    await arrive(() => page.getByLabel('Result').selectOption(result));
    const rows = await rowsOf(cardOf('Games'));
    assert.ok(rows.some((row) => row.Game === `${games[0].id}`));
    for (const row of rows) {
      assert.equal(row.Opponent, opponent);
      assert.ok(row.Result.toLowerCase().startsWith(result));
    }
    await follow('a.outcome');
    await see('Comet v1');
    const [log, ...others] = await texts('.logs pre');
    assert.ok(log.includes(remark) && !log.includes('secret'));
    assert.deepEqual(others, []);
    await page.keyboard.press('End');
    assert.match(await page.textContent('.counter'), /^(\d+) \/ \1$/);
  },
);

pageTest('a game gives the command for a position, and is analysed on request', async () => {
  await page.keyboard.press('Home');
  const { short_rules } = await server.get(null, 'contest');
  const command = await page.textContent('.command');
  assert.ok(command.startsWith('sungka ask BOT ') && command.includes(short_rules), command);
  assert.ok(command.endsWith(`--fen "${await page.textContent('.position')}"`), command);
  await press('Analyse this game');
  await see('Judged by', '.analysis');
  await reload();
  await see('Judged by', '.analysis');
  await see('N and P go to the next');
});

pageTest('beside its log, a replay fits any screen', async () => {
  for (const screen of screens) {
    await page.setViewportSize(screen);
    await page.locator('.moves a').first().click();
    assert.deepEqual(await layoutFaults('.theatre'), [], JSON.stringify(screen));
  }
});

pageTest(
  'a practice pair is played, and one past the quota is refused with the cause',
  async () => {
    await go('team');
    await page.getByLabel('Opponent').selectOption('random');
    await press('Play a pair');
    await page
      .locator(`${cardOf('Practice')} a.outcome`)
      .nth(1)
      .waitFor();
    await press('Play a pair');
    await page.waitForSelector(`${cardOf('Practice')} .problem:not(:empty)`);
    await follow(`${cardOf('Practice')} a.outcome`);
    await see('Practice, unrated');
  },
);

pageTest('polling leaves the focus, a selection and a half-filled form alone', async () => {
  await go('team');
  await chooseFiles({ 'next.py': 'pass\n' });
  const menu = page.getByLabel('Opponent');
  const [chosen] = await menu.selectOption({ index: 1 });
  await page.locator('.entry a').focus();
  await page.evaluate(() => getSelection().selectAllChildren(document.querySelector('h1')));
  await server.call('host', 'POST', 'host/notices', { text: 'Lab at <b>nine</b>' });
  await server.enter('ana', tinyBot('first', 'second version'));
  await see('Lab at <b>nine</b>', '#notice');
  await see('version 2', '.entry');
  await nextPoll();
  assert.ok(await page.evaluate(() => document.activeElement.matches('.entry a')));
  assert.equal(await page.evaluate(() => `${getSelection()}`), 'Tide & <i>Co');
  assert.equal(await menu.inputValue(), chosen);
  await see('next.py');
  await press('Close the notice');
  await nextPoll();
  assert.equal(await page.textContent('#notice'), '');
});

pageTest('an older version is pinned for the final, and unpinned', async () => {
  const [, older, newer] = (await server.get('ana', 'me')).submissions;
  await go(`upload/${older}`);
  await press('Pin for the final');
  await see('This upload enters it.');
  await go('team');
  await see(`Upload ${older}`, '.entry');
  await press('Unpin');
  await see(`Upload ${newer}`, '.entry');
});

pageTest(
  'the curl line names this contest and no token, and check takes the offered file',
  async () => {
    await press('Copy');
    const line = await eventually(() => page.evaluate(() => navigator.clipboard.readText()));
    assert.equal(
      line,
      `curl -H "Authorization: Bearer TOKEN" --data-binary @bot.zip "${server.url}api/submissions?filename=bot.zip"`,
    );
    const file = write(
      'offered.toml',
      await downloaded(() => page.click('a:text-is("contest.toml")')),
    );
    sungka('check --contest', file, write('mine.py', tinyBot('first')));
  },
);

pageTest('a late upload is kept and marked, and every page fits a phone', async () => {
  const team = encodeURIComponent('Tide & <i>Co');
  const { id } = await newest();
  await server.call('host', 'PUT', `host/teams/${team}`, { deadline: new Date() });
  await see('The deadline has passed.');
  await go('');
  await upload({ 'bot.py': tinyBot('last', 'too late') });
  await see('It came after the deadline');
  assert.equal(await page.getByText('Pin for the final').count(), 0);
  const [game] = (await server.get('ana', 'games')).games;
  await fitPhone(['', 'team', `upload/${id}`, 'editor', `game/${game.id}`]);
});

pageTest(
  'others’ pages are refused, and signing out or a reissued link ends the session',
  async () => {
    await go(`upload/${(await server.get('ben', 'me')).final}`);
    assert.equal(await page.textContent('h1'), 'Not found');
    await go('host');
    await see('This page is for the host.');
    await press('Sign out');
    await agree('Sign out');
    await see('You are not signed in.');

    await visit(server, 'ana', 'team');
    await server.call('host', 'POST', 'host/people/ana/link');
    await see('Sign in with your link');
  },
);
