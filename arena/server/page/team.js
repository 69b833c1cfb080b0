// A team's own page. The host sees the same, with the controls for that team.
/* exported teamView, finalEntry */
'use strict';

/** A withdrawn team keeps its final version, but does not enter it. @param {Team} team */
const finalEntry = ({ final, withdrawn }) => (withdrawn ? null : final);

/** @param {Team} team */
function entryCard(team) {
  const entry = team.uploads.find(({ id }) => id === finalEntry(team));
  const playing = team.uploads.filter(({ ladder }) => ladder === 'playing').at(-1);
  const [label, deadline] = deadlineFigure(team.deadline);
  return card(
    'In the final',
    entry
      ? el(
          'p',
          { class: 'entry' },
          uploadLink(entry.id),
          el('span', { class: 'quiet' }, ` version ${entry.version}`),
        )
      : el('p', { class: 'entry quiet' }, team.withdrawn ? 'Nothing' : 'Nothing yet'),
    el('p', {}, team.final_reason),
    team.pinned !== null &&
      !isHost() &&
      !hasPassed(team.deadline) &&
      actions(actionButton('Unpin', () => pinUpload(null))),
    figures([
      [isHost() ? 'Deadline' : label, deadline],
      [
        'On the ladder',
        playing
          ? explained(
              `${ratingText(playing)} Elo`,
              `version ${playing.version}, after ${countOf(playing.games, 'game')}`,
            )
          : explained('–', 'no version is playing'),
      ],
    ]),
  );
}

/** @param {Team} team @param {Route} route */
function uploadsCard(team, route) {
  const newestFirst = [...team.uploads].reverse();
  const shown = route.query.all ? newestFirst : newestFirst.slice(0, 10);
  if (shown.length === 0) {
    return card(
      'Uploads',
      emptyState(
        'Nothing has been sent yet',
        'Each upload is built and checked, and plays on the ladder if it passes.',
      ),
    );
  }
  /** @param {Upload} upload */
  const marks = ({ id, ladder }) => [
    id === finalEntry(team) && chip('enters the final', 'good'),
    id === team.pinned && chip('pinned'),
    ladder === 'playing' && chip('on the ladder'),
    ladder === 'waiting' && chip('waits for the quota', 'waiting'),
  ];
  return card(
    'Uploads',
    table(
      [
        { head: 'Upload', kind: 'strong', cell: ({ id }) => uploadLink(id) },
        { head: 'Received', kind: 'quiet roomy', cell: ({ received }) => shortTime(received) },
        { head: 'File', kind: 'quiet wide clipped', cell: ({ filename }) => filename },
        {
          head: 'Status',
          kind: 'wraps',
          cell: (upload) => [...statusChips(upload), ...marks(upload)],
        },
        { head: 'Version', kind: 'num roomy', cell: ({ version }) => version },
        { head: 'Elo', kind: 'num strong', cell: ratingText },
        { head: 'Games', kind: 'num roomy', cell: ({ games }) => games > 0 && grouped(games) },
      ],
      shown,
    ),
    shown.length < newestFirst.length &&
      actions(buttonLink(`Show all ${newestFirst.length}`, addressWith(route, { all: 1 }))),
  );
}

function terminalCard() {
  const url = `${known.contest.url}${apiUrl('submissions', { filename: 'bot.zip' })}`;
  return card(
    'From a terminal',
    el(
      'p',
      {},
      'Upload with this line. In place of TOKEN put the last part of your link, after ',
      el('code', {}, '/in/'),
      '.',
    ),
    copyBox(`curl -H "Authorization: Bearer TOKEN" --data-binary @bot.zip "${url}"`),
    el(
      'p',
      {},
      'On Linux, with Sungka Arena installed, download ',
      el('a', { href: apiUrl('contest.toml'), download: 'contest.toml' }, 'contest.toml'),
      ' and run this contest’s checks yourself.',
    ),
    copyBox('sungka check --contest contest.toml bot.zip'),
  );
}

/** @param {Team} team */
function teamHead({ team, alias, members, withdrawn }) {
  const names = members.join(', ');
  return [
    pageHead(team, [`plays as ${alias}`, names !== team && names]),
    withdrawn &&
      callout(
        'bad',
        el(
          'p',
          {},
          'The host has withdrawn this team. It is not on the ladder, and does not enter the final.',
        ),
      ),
  ];
}

/** @param {Visit} visit @returns {Promise<View>} */
async function teamView(visit) {
  const { team: name } = visit.route.query;
  if (isHost() && !name) return teamsView(visit);
  const feed = await visit.watch(() => readTeam(name));
  const [controls, practice, { starters }] = await Promise.all([
    isHost() && teamControls(visit, feed.data.team),
    !isHost() && practiceCard(visit, feed),
    getJson(apiUrl('starters')),
  ]);
  return {
    title: feed.data.team,
    sections: [
      feed.region(teamHead),
      controls,
      cards(feed.region(entryCard), uploadCard(visit, feed)),
      feed.region((team) => uploadsCard(team, visit.route)),
      feed.region((team) =>
        cards(ratingCard(team), team.milestones.length > 0 && milestonesCard(team)),
      ),
      practice,
      !isHost() && cards(startersCard(starters), terminalCard()),
    ],
  };
}
