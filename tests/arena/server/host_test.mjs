// The tests of this file follow the host through a contest, in order.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';

import { write } from '../site/arena.mjs';
import { arrive, follow, go, page, pageTest, rowsOf, texts } from '../site/browser.mjs';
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

const crowd = Array.from({ length: 296 }, (_, index) => `s${index},Student ${index},\n`).join('');
const roster = `id,name,team\nana,Ana Peña,A/B <i>\nben,Ben,Reef\ncat,Cat,Copycat\ndan,Dan,Broken\n${crowd}`;
write('roster.csv', roster);
write(
  'languages/odd.toml',
  "title = 'Odd'\nextensions = ['.odd']\nrun = ['no-such-tool', '{entry}']\n",
);
const server = await serve(
  'class',
  'roster = "roster.csv"\nlanguages = "languages"\ndeadline = 2099-03-01T23:59:00+08:00',
);
await server.enter('ana', tinyBot('last', 'note of Ana'));
await server.enter('ben', tinyBot('first', 'note of Ben'));
await server.enter('cat', tinyBot('first', 'note of Ben'));
await server.enter('dan', 'def (\n');

const teamPage = (team) => `team?team=${encodeURIComponent(team)}`;
const shownTeams = () => texts('tbody td:first-child a');

pageTest(
  'the overview counts who needs attention, and the list of 300 is filtered and searched',
  async () => {
    await visit(server, 'host', 'host');
    assert.deepEqual(await texts('.tile b'), ['300', '296', '296', '1', '2']);
    await see('Nothing is waiting', cardOf('The queue'));
    await see('Free disk', cardOf('The machine'));
    await follow('.tile:has-text("rejected")');
    assert.deepEqual(await shownTeams(), ['Broken']);
    await page.getByLabel('Show').selectOption('copies');
    assert.deepEqual(
      (await rowsOf()).map((row) => row.Remarks),
      ['Same source as Reef', 'Same source as Copycat'],
    );
    await page.getByLabel('Show').selectOption('');
    assert.equal((await shownTeams()).length, 300);
    await page.getByRole('searchbox').pressSequentially('PEN');
    await nextPoll();
    await page.keyboard.type('a');
    assert.deepEqual(await shownTeams(), ['A/B <i>']);
    await follow('tbody a');
    assert.equal(await page.textContent('h1'), 'A/B <i>');
    await arrive(() => page.goBack());
    assert.deepEqual(await shownTeams(), ['A/B <i>']);
  },
);

pageTest('the host reads a team’s source and logs', async () => {
  const { final } = await server.get('ana', 'me');
  await eventually(
    async () => (await server.get('ana', `submissions/${final}/games`)).games.length,
  );
  await go(teamPage('A/B <i>'));
  await follow('.entry a');
  await see('Ana Peña (ana)', cardOf('Receipt'));
  await press('Show the files');
  await see('note of Ana', cardOf('Source'));
  await follow('a.outcome');
  await see('note of Ana', '.logs');
});

pageTest('an upload that a missing tool holds is rejected, and checked again', async () => {
  const { id } = await server.call('s1', 'POST', 'submissions?filename=bot.odd', 'ugiok');
  const reject = async (reason) => {
    await see('could not be checked yet', '.verdict');
    await press('Reject');
    await page.fill('dialog input', reason);
    await agree('Reject');
    await see('The host rejected it.', '.verdict');
    await see(reason, '.finding');
  };
  await go('host');
  await see('no-such-tool', '.callout');
  await follow(`${cardOf('The queue')} a`);
  await reject('Not in <b>this</b> course');
  await press('Check it again');
  await reject('Still not');
  assert.match((await server.get('s1', `submissions/${id}`)).reason, /Still not/);
});

pageTest(
  'an extension, an alias, storage, a withdrawal and its end, and an upload for a team',
  async () => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setTimezoneOverride', { timezoneId: 'Asia/Manila' });
    await visit(server, 'host', teamPage('A/B <i>'));
    await press('Set a deadline');
    assert.equal(await page.inputValue('dialog input'), '2099-03-01T23:59');
    await page.fill('dialog input', '2099-03-05T12:00');
    await agree('Set it');
    await see('Its own deadline');
    await press('Change the alias');
    await page.fill('dialog input', 'x'.repeat(200));
    await press('Change it');
    await page.waitForSelector('dialog .problem:not(:empty)');
    await page.fill('dialog input', 'Comet');
    await agree('Change it');
    await press('Change the limit');
    await page.fill('dialog input', '900');
    await agree('Change it');
    const team = await server.get('ana', 'me');
    assert.equal(Date.parse(team.deadline), Date.parse('2099-03-05T12:00:00+08:00'));
    assert.deepEqual([team.alias, team.storage_limit], ['Comet', 900 << 20]);
    await press('Use the common one');
    await agree('End it');
    await see('The common deadline');

    await go(teamPage('Copycat'));
    await see('A likely copy. Same source as Reef.');
    await press('Withdraw');
    await page.keyboard.press('Enter'); // the focus is on Cancel
    assert.equal((await server.get('cat', 'me')).withdrawn, false);
    await press('Withdraw');
    await agree('Withdraw');
    await see('The host has withdrawn this team.');
    assert.equal(await page.getByText('enters the final').count(), 0);
    await press('Reinstate');
    await see('enters the final');
    assert.equal((await server.get('cat', 'me')).withdrawn, false);
    await server.call('host', 'PUT', 'host/teams/Copycat', { withdrawn: true });

    await go(teamPage('Broken'));
    await chooseFiles({ 'bot.py': tinyBot('last', 'sent by the host') });
    await press('Upload');
    await see('Passed, as version');
    assert.notEqual((await server.get('dan', 'me')).final, null);
  },
);

pageTest('links are shown only on request, and reissued after a question', async () => {
  await go(teamPage('Reef'));
  const old = server.linkOf('ben');
  assert.ok(!(await page.content()).includes(old));
  await press('Show link');
  assert.equal(await page.textContent('dialog code'), old);
  await agree('Close');
  await press('Reissue');
  await agree('Reissue');
  assert.equal(await page.textContent('dialog code'), server.linkOf('ben'));
  assert.notEqual(server.linkOf('ben'), old);

  await go('host');
  await press('Reissue', 'li:has-text("Your own link")');
  await agree('Reissue');
  assert.equal(await page.textContent('dialog code'), server.linkOf('host'));
  await reload();
  await see('Signed in as the host');
  const links = await downloaded(() => page.click('li:has-text("Everyone’s links") a'));
  assert.ok(links.toString().includes(server.linkOf('s7')));
});

pageTest('a link that is reissued after its question was closed is still shown', async () => {
  const held = [];
  await go(teamPage('Reef'));
  await page.route(/\/link$/, (route) => held.push(route), { times: 1 });
  await press('Reissue');
  await press('Reissue', 'dialog');
  const request = await eventually(() => held[0]);
  await page.keyboard.press('Escape');
  await page.waitForSelector('dialog', { state: 'detached' });
  await request.continue();
  assert.equal(await page.textContent('dialog code'), server.linkOf('ben'));
  await go('host');
});

pageTest('the roster is read again, and a notice is posted and removed', async () => {
  write('roster.csv', `${roster}eve,Eve,Reef\n`);
  await page.fill('textarea', 'Lab at <b>nine</b>');
  await press('Read again');
  await agree('Read it');
  await see('1 joined, 0 left and 0 changed teams.', 'dialog');
  assert.equal(await page.locator('dialog .callout').count(), 0);
  await agree('Close');
  await press('Post');
  await see('Lab at <b>nine</b>', `${cardOf('Notices')} ul`);
  await press('Remove');
  await agree('Remove');
  assert.deepEqual((await server.get(null, 'contest')).notices, []);
});

pageTest('a final that would abandon another says so', async () => {
  const playing = {
    final: 9,
    state: 'playing',
    requested: new Date(),
    teams: 3,
    games: 2,
    planned_games: 8,
    changed: [],
  };
  // A real final of these bots is over too soon to be seen.
  await page.route(/host\/overview$/, async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), finals: [playing] } }),
  );
  await go('finals');
  await see('2 of 8 games');
  await press('Run a trial final');
  await see('Final 9 has not finished. It is abandoned', 'dialog');
  await press('Cancel');
  await page.unrouteAll({ behavior: 'wait' });
  await see('No final has been played');
});

pageTest('a trial, the final, publishing it, the grades and a backup', async () => {
  await press('Run a trial final');
  await agree('Run it');
  await see('Results of final 1');
  await press('Publish');
  await see('This final is a trial', 'dialog');
  await press('Cancel');
  assert.equal((await server.fetch(null, 'final')).status, 404);
  await follow(`${cardOf('Finals')} small a`);
  await follow('a.outcome');
  assert.match(await page.textContent('h1'), /^Final 1, game \d+$/);
  await follow('.player a');
  await see('In final 1');
  await go('finals');

  const deadline = new Date();
  for (const { team } of (await server.get('host', 'host/overview')).teams) {
    await server.call('host', 'PUT', `host/teams/${encodeURIComponent(team)}`, { deadline });
  }
  await press('Run the final');
  await agree('Run it');
  await see('Results of final 2');
  const { ranking } = await server.get('host', 'host/final');
  assert.deepEqual(
    (await rowsOf()).map((row) => row.Team),
    ranking.map((row) => row.submission),
  );
  assert.equal(ranking.length, 3);
  await press('Publish');
  await agree('Publish');
  assert.equal((await server.get(null, 'final')).final, 2);
  const grades = await downloaded(() => page.locator('a:text-is("Grades")').first().click());
  assert.equal(grades.toString().trim().split('\n').length, 302);
  await press('Unpublish');
  await agree('Unpublish');
  assert.equal((await server.fetch(null, 'final')).status, 404);

  await go('host');
  const input = await downloaded(() => page.click('li:has-text("A backup") a'));
  assert.match(execFileSync('tar', ['-tf', '-'], { input, encoding: 'utf8' }), /\.sqlite/);
});

pageTest(
  'a team that loses its last member is named, and so is the one that is joined',
  async () => {
    write('roster.csv', roster.replace('A/B <i>', 'Reef'));
    await press('Read again');
    await agree('Read it');
    await see('Nobody is left in A/B <i>.', 'dialog');
    await follow('dialog a');
    await see('so it does not play');
    await go('finals');
    await see('from another team: A/B <i>, Reef', 'li:has-text("Final 2")');
    await see('2 of 300 teams have a version');
  },
);

pageTest('the log lists the host’s acts, and every page fits a phone', async () => {
  await go('acts');
  const { acts } = await server.get('host', 'host/acts');
  assert.deepEqual(
    (await rowsOf()).map((row) => row.What),
    acts.map(({ text }) => text),
  );
  await fitPhone(['host', 'teams', teamPage('Reef'), 'finals', 'acts']);
});
