// The host plays finals, looks at their results, publishes one, and takes the grades.
/* exported finalsView */
'use strict';

/** @param {FinalSummary} final */
const isUnderWay = ({ state }) => state === 'waiting' || state === 'playing';

/** @param {Overview} overview */
function startFinalCard({ teams, finals }) {
  const entered = teams.filter(({ active, final }) => active && final !== null).length;
  const early = teams.filter(({ active, deadline }) => active && deadline && !hasPassed(deadline));
  const running = finals.find(isUnderWay);
  const verb = early.length > 0 ? 'Run a trial final' : 'Run the final';
  const entries = `${entered} of ${countOf(teams.length, 'team')} ${entered === 1 ? 'has' : 'have'} a version for the final.`;
  const trial =
    early.length > 0 &&
    `The deadline of ${countOf(early.length, 'team')} has not passed, so it is a trial.`;
  const start = () =>
    ask(
      `${verb}?`,
      [
        entries,
        trial,
        running &&
          callout(
            'bad',
            el(
              'p',
              {},
              `Final ${running.final} has not finished. It is abandoned, and cannot be resumed.`,
            ),
          ),
        'It is played afresh, and only you see it until you publish it.',
      ],
      running ? 'Abandon it and run' : 'Run it',
      () => send('POST', apiUrl('host/final')),
    );
  return callout(
    '',
    el('p', {}, entries, ' ', trial),
    actionButton(verb, start, { class: 'primary' }),
  );
}

/** @param {FinalSummary} final @param {number | null} published */
function publishButton({ final, trial, changed }, published) {
  const url = apiUrl('host/published');
  if (final === published) {
    const text = 'Its ranking and games are hidden again, but people may have seen them.';
    return actionButton('Unpublish', () =>
      ask(`Unpublish final ${final}?`, [text], 'Unpublish', () =>
        send('PUT', url, { published: false }),
      ),
    );
  }
  const body = [
    `${known.contest.members_only ? 'Every member' : 'Everyone'} will see its ranking and its games, by alias. What they have seen cannot be taken back.`,
    published !== null && `It takes the place of final ${published}.`,
    trial && callout('bad', el('p', {}, 'This final is a trial: it began before a deadline.')),
    changed.length > 0 &&
      callout(
        'bad',
        el(
          'p',
          {},
          `Since it began, ${countOf(changed.length, 'team')} ${changed.length === 1 ? 'has' : 'have'} changed entry, or gained a member from another team.`,
        ),
      ),
  ];
  return actionButton('Publish', () =>
    ask(`Publish final ${final}?`, body, 'Publish', () =>
      send('PUT', url, { published: true, final }),
    ),
  );
}

/** @param {FinalSummary} summary @param {number | null} published @param {number | undefined} shown */
function finalItem(summary, published, shown) {
  const { final, state, games, planned_games: planned, changed } = summary;
  /** @type {Record<FinalSummary['state'], Tone>} */
  const tones = {
    waiting: 'waiting',
    playing: 'waiting',
    finished: 'good',
    abandoned: '',
    failed: 'bad',
  };
  const played =
    state === 'playing' && planned
      ? `${grouped(games)} of ${countOf(planned, 'game')}`
      : countOf(games, 'game');
  return el(
    'li',
    {},
    el(
      'div',
      {},
      el('b', {}, `Final ${final}`),
      chip(state, tones[state]),
      summary.trial && chip('trial'),
      final === published && chip('published', 'good'),
      el(
        'small',
        {},
        shortTime(summary.requested),
        state === 'waiting'
          ? ' · It waits for the on-time uploads in the queue.'
          : [
              ` · ${countOf(summary.teams, 'team')} · `,
              state === 'finished' ? el('a', { href: gamesAddress('', final) }, played) : played,
            ],
      ),
      summary.problem && el('p', { class: 'problem' }, summary.problem),
      changed.length > 0 &&
        el(
          'small',
          {},
          'Since it began, these have changed their entry or gained a member from another team: ',
          commaList(changed.map((team) => teamLink(team))),
        ),
      isUnderWay(summary) && progressBar(`Final ${final}`, planned ? games / planned : undefined),
    ),
    state === 'finished' &&
      actions(
        final !== shown && buttonLink('Results', address('finals', { final })),
        downloadLink('Grades', apiUrl('host/grades.csv', { final }), `grades-final-${final}.csv`),
        publishButton(summary, published),
      ),
  );
}

/** @param {number} final @param {FinalResults} results */
function finalResultsCard(
  final,
  { ranking, ranking_rule: rule, standings, rejected, copies, same_play: samePlay },
) {
  /** @param {string} label @param {string[][]} groups */
  const alike = (label, groups) =>
    groups.map((teams) => note(label, commaList(teams.map((team) => teamLink(team)))));
  /** @param {string} name */
  const elo = (name) => {
    const row = standings.find((each) => each.name === name);
    return ratingText(row && { ...row, bound: row.bound && (row.bound === 'lower' ? '>' : '<') });
  };
  return card(
    `Results of final ${final}`,
    table(
      [
        { head: '#', kind: 'num place', cell: (row) => row.place },
        { head: 'Range', kind: 'num quiet place', cell: placeRange },
        { head: 'Team', kind: 'wraps', cell: (row) => teamLink(row.submission) },
        { head: 'Alias', kind: 'wraps roomy', cell: (row) => breakable(row.alias) },
        { head: 'Score', kind: 'num strong', cell: (row) => percent(row.score) },
        { head: 'Elo', kind: 'num', cell: (row) => elo(row.name) },
        ranking.some((row) => row.tie_break) && {
          head: 'Tie-break',
          kind: 'quiet wraps',
          cell: (row) => typeset(row.tie_break ?? ''),
        },
      ],
      ranking,
    ),
    note(rule),
    rejected.map(({ name, reason }) => note('Did not play: ', teamLink(name), ` (${reason})`)),
    alike('The same source: ', copies),
    alike('The same choices in play: ', samePlay),
  );
}

/** @param {Visit} visit @returns {Promise<View>} */
async function finalsView(visit) {
  /** A finished final does not change, so it is read once. @type {Map<number, FinalResults>} */
  const results = new Map();
  const feed = await visit.watch(async () => {
    const overview = await readOverview();
    const finished = overview.finals
      .filter(({ state }) => state === 'finished')
      .map(({ final }) => final);
    const shown =
      finished.find((final) => `${final}` === visit.route.query.final) ?? finished.at(0);
    if (shown && !results.has(shown))
      results.set(shown, await getJson(apiUrl('host/final', { final: shown })));
    return { overview, shown };
  });
  const region = feed.region(({ overview, shown }) => {
    const items = overview.finals.map((final) => finalItem(final, overview.published, shown));
    const result = results.get(shown ?? 0);
    return [
      startFinalCard(overview),
      card(
        'Finals',
        items.length > 0
          ? el('ul', { class: 'rows' }, items)
          : emptyState(
              'No final has been played',
              'Run a trial before the deadline, to see how long one takes.',
            ),
      ),
      result && finalResultsCard(shown ?? 0, result),
    ];
  });
  return { title: 'Final and grades', sections: [hostHead('finals'), region] };
}
