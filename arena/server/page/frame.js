// What surrounds every view: the tabs, the newest notice, and who is signed in.
/* exported drawFrame, showTrouble, contestTitle */
'use strict';

const contestTitle = () => known.contest.title || 'Sungka contest';

/** The tab that a page belongs to. @param {string} page */
function tabOf(page) {
  if (['team', 'upload'].includes(page)) return isHost() ? 'host' : 'team';
  if (hostPages.some(([name]) => name === page)) return 'host';
  return { game: 'games', watch: 'standings' }[page] ?? page;
}

/** @param {string} page */
function tabLinks(page) {
  const { role } = known.session;
  /** @type {([string, string] | false)[]} */
  const tabs = [
    ['', 'Home'],
    ['rules', 'Rules'],
    role === 'team' && ['team', 'My bot'],
    role === 'team' && ['editor', 'Editor'],
    seesStandings() && ['standings', 'Standings'],
    seesStandings() && ['games', 'Games'],
    seesStandings() && known.contest.published && ['final', 'Final'],
    role === 'host' && ['host', 'Host'],
  ];
  return tabs
    .filter((tab) => !!tab)
    .map(([name, label]) =>
      el('a', { href: address(name), 'aria-current': name === tabOf(page) && 'page' }, label),
    );
}

/** The newest notice follows the reader until they close it. The front page lists them all. @param {string} page */
function noticeBanner(page) {
  const [newest] = known.contest.notices;
  const key = `notice:${location.pathname}`;
  if (!newest || page === '' || isHost()) return [];
  if (Date.parse(preference(key) ?? '') >= Date.parse(newest.time)) return [];
  const close = () => {
    setPreference(key, newest.time);
    byId('notice').replaceChildren();
  };
  return [
    callout(
      'waiting',
      el('p', { class: 'as-typed' }, el('b', {}, 'From the host: '), newest.text),
      actionButton('×', close, { class: 'plain', 'aria-label': 'Close the notice' }),
    ),
  ];
}

async function signOut() {
  const warning =
    'You will need your link to sign in again. A draft in the editor stays in this browser.';
  if (await ask('Sign out?', [warning], 'Sign out', () => send('DELETE', apiUrl('session')))) {
    history.replaceState(null, '', '#/');
    dispatchEvent(new Event('remake'));
  }
}

function signedInAs() {
  const { role, name, team } = known.session;
  if (role === 'visitor') return [el('span', {}, 'Sungka Arena · You are not signed in.')];
  const who = role === 'host' ? 'the host' : name && name !== team ? `${name} (${team})` : team;
  return [
    el('span', {}, `Sungka Arena · Signed in as ${who} · `),
    actionButton('Sign out', signOut, { class: 'plain' }),
  ];
}

/** @param {string} page */
function drawFrame(page) {
  patchChildren(byId('contest-title'), [new Text(contestTitle())]);
  patchChildren(byId('tabs'), tabLinks(page));
  patchChildren(byId('notice'), noticeBanner(page));
  patchChildren(byId('footer'), signedInAs());
}

/** Says why the page is not up to date, or with no text that it is again. @param {string} text */
function showTrouble(text) {
  patchChildren(byId('trouble'), text ? [el('p', { class: 'toast bad' }, text)] : []);
}
