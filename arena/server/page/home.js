// The front page: the deadline, the host's welcome and notices, and how to begin.
/* exported homeView, startersCard, starterName, deadlineFigure, explained */
'use strict';

/** @param {string} language */
function starterName(language) {
  return (
    { cpp: 'C++', java: 'Java', javascript: 'JavaScript', python: 'Python' }[language] ?? language
  );
}

/** A figure with a line of explanation. @param {Child} value @param {Child[]} text */
const explained = (value, ...text) => el('span', {}, value, el('small', {}, text));

/** @param {string | null} deadline @returns {[string, Child]} */
function deadlineFigure(deadline) {
  const label = deadline === known.contest.deadline ? 'Deadline' : 'Your own deadline';
  return [label, deadline ? explained(countdown(deadline), fullTime(deadline)) : 'None'];
}

/** @param {Contest} contest @param {Team | null} team */
function termsCard(contest, team) {
  const [time, explanation] = timeLimitWords(contest);
  const rules = el('a', { href: address('rules') }, 'Read them, and try the board');
  return card(
    '',
    figures([
      deadlineFigure(team ? team.deadline : contest.deadline),
      ['Time limit', explained(time, explanation)],
      [
        'Memory',
        explained(
          `${contest.memory_mb} MB`,
          `and up to ${contest.processes} processes and threads`,
        ),
      ],
      ['Rules', explained(contest.short_rules.split(',')[0], rules)],
    ]),
  );
}

/** @param {string} html */
function welcomeCard(html) {
  const text = el('div', { class: 'prose-text', 'data-key': html });
  // eslint-disable-next-line no-restricted-properties -- cmark has made the host's text safe.
  text.innerHTML = html;
  return card('', text);
}

/** @param {Contest} contest */
function noticesCard({ notices }) {
  const items = notices.map(({ time, text }) =>
    el('li', {}, el('p', { class: 'as-typed' }, text), el('small', {}, shortTime(time))),
  );
  return card('Notices', el('ul', { class: 'rows' }, items));
}

/** @param {Starter[]} starters */
function startersCard(starters) {
  const edits = known.session.role === 'team';
  const items = starters.map(({ language }) =>
    el(
      'li',
      {},
      el('b', {}, starterName(language)),
      actions(
        edits && buttonLink('Edit here', address('editor', { starter: language })),
        downloadLink('Download', apiUrl(`starters/${language}`), `${language}-starter.zip`),
      ),
    ),
  );
  return card(
    'Starter bots',
    el('p', { class: 'quiet' }, 'Each is a whole bot that plays these rules. Make it stronger.'),
    el('ul', { class: 'rows starters' }, items),
    note(`The contest takes ${known.contest.languages.join(', ')}.`),
  );
}

/** What this reader would do next. @param {Team | null} team */
function nextStep(team) {
  /** @param {string} text @param {Child[]} ways */
  const step = (text, ...ways) => callout('', el('p', {}, text), actions(ways));
  if (isHost())
    return step('You are the host.', buttonLink('Run the contest', address('host'), 'primary'));
  if (!team) {
    const link = known.contest.open
      ? 'the host’s invitation, or your team’s link'
      : 'the link that the host sent you';
    return step(`To take part, open ${link}.`);
  }
  const hello = `Welcome, ${known.session.name || team.team}.`;
  if (team.uploads.length > 0) {
    return step(
      `${hello} You play as ${team.alias}.`,
      buttonLink('See my bot', address('team'), 'primary'),
    );
  }
  return step(
    `${hello} You have no bot yet. A starter plays as it is, so you can send one now.`,
    buttonLink('Write one here', address('editor'), 'primary'),
    buttonLink('Upload a file', address('team')),
  );
}

/** @param {Standings} ladder @param {Team | null} team */
function leadersCard({ standings }, team) {
  const leaders = standings.filter(({ place }) => place !== null).slice(0, 5);
  if (leaders.length === 0) {
    return card(
      'Leaders',
      emptyState('Nobody leads yet', 'A bot joins the ladder as soon as it passes its checks.'),
    );
  }
  const all = el('a', { href: address('standings') }, 'All the standings');
  return card('Leaders', briefStandings(leaders, team?.alias), note(all));
}

/** @param {Contest} contest */
function milestoneTermsCard({ milestones }) {
  const items = milestones.map((milestone) =>
    el('li', {}, el('b', {}, milestone.name), el('small', {}, milestoneTerms(milestone))),
  );
  return card('Milestones', el('ul', { class: 'rows' }, items));
}

/** @param {Visit} visit @returns {Promise<View>} */
async function homeView(visit) {
  const [{ starters }, feed] = await Promise.all([
    getJson(apiUrl('starters')),
    visit.watch(async () => ({
      team: known.session.role === 'team' ? await readTeam() : null,
      ladder: seesStandings() ? await readStandings() : null,
    })),
  ]);
  const published = () =>
    callout(
      'good',
      el('p', {}, 'The final has been played.'),
      buttonLink('See the results', address('final'), 'primary'),
    );
  return {
    title: '',
    sections: [
      feed.region(({ team }) => [
        pageHead(contestTitle()),
        known.contest.published && seesStandings() && published(),
        nextStep(team),
        termsCard(known.contest, team),
      ]),
      feed.region(() => known.contest.notices.length > 0 && noticesCard(known.contest)),
      feed.region(() => known.contest.welcome.trim() && welcomeCard(known.contest.welcome)),
      feed.region(({ team, ladder }) => [
        cards(startersCard(starters), ladder && leadersCard(ladder, team)),
        known.contest.milestones.length > 0 && milestoneTermsCard(known.contest),
      ]),
    ],
  };
}
