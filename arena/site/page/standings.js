// The front page: the podium, and the standings with a plot of the ratings.
/* exported standingsView, resultsBar, botTags, placeRangeText */
'use strict';

/** @param {Run} run */
const hasGroups = (run) => run.bots.some((bot) => bot.group > 0 && bot.games > 0);

/** @param {Run} run @param {Bot} bot */
function botTags(run, bot) {
  return [
    bot.house && 'house bot',
    bot.withdrawn ? 'withdrawn' : bot.retired && 'retired',
    bot.anchor && 'anchor',
    hasGroups(run) && bot.games > 0 && `group ${bot.group + 1}`,
  ].filter((tag) => tag !== false);
}

/** @param {Bot} bot */
const placeRangeText = ({ placeRange }) => [...new Set(placeRange)].join('–');

/** @param {Results} results */
function resultsBar(results) {
  const label = `${results[0]} won, ${results[1]} drawn, ${results[2]} lost`;
  return el(
    'div',
    { class: 'results-bar', role: 'img', 'aria-label': label, title: label },
    ['won', 'drawn', 'lost'].map(
      (kind, index) => results[index] > 0 && el('span', { class: kind, '--count': results[index] }),
    ),
  );
}

/** An axis that holds every error bar, with round ticks. @param {Bot[]} bots */
function ratingAxis(bots) {
  const rated = bots.filter((bot) => bot.games > 0);
  const low = Math.min(...rated.map((bot) => bot.elo - bot.error)) - 5;
  const high = Math.max(...rated.map((bot) => bot.elo + bot.error)) + 5;
  const power = 10 ** Math.floor(Math.log10((high - low) / 4));
  const step = power * ([1, 2, 5].find((times) => 4.5 * times * power >= high - low) ?? 10);
  /** @param {number} elo */
  const place = (elo) => `${4 + (92 * (elo - low)) / (high - low)}%`;
  const ticks = [];
  for (let tick = Math.ceil(low / step) * step; tick <= high; tick += step) ticks.push(tick);
  return { place, ticks };
}

/** @param {Run} run @returns {Column<number>} */
function ratingPlot(run) {
  const { place, ticks } = ratingAxis(run.bots);
  /** @param {Bot} bot */
  const marks = ({ elo, error, bound }) => [
    el('span', { class: 'error-bar', '--from': place(elo - error), '--to': place(elo + error) }),
    el('span', { class: 'estimate', 'data-bound': bound, '--at': place(elo) }),
  ];
  return {
    kind: run.contest ? 'plot roomy' : 'plot', // on a phone, the range takes its room
    head: el(
      'div',
      { role: 'img', 'aria-label': 'Plot of the ratings' },
      ticks.map((tick) => el('span', { class: 'tick', '--at': place(tick) }, signed(tick))),
    ),
    cell: (bot) =>
      el(
        'div',
        {},
        ticks.map((tick) => el('span', { class: 'rule', '--at': place(tick) })),
        run.bots[bot].games > 0 && marks(run.bots[bot]),
      ),
  };
}

/** @param {Run} run */
function standingsTable(run) {
  const { bots, swiss } = run;
  /** @param {number} bot */
  const forfeits = (bot) => sum(Object.values(bots[bot].forfeits));
  /** @param {number} bot */
  const score = (bot) => percent(bots[bot].score);
  const byScore = run.ranksByScore;
  return table(
    [
      { head: '#', kind: 'num place', cell: (bot) => bots[bot].place },
      run.contest && { head: 'Range', kind: 'num quiet', cell: (bot) => placeRangeText(bots[bot]) },
      {
        head: 'Bot',
        kind: 'name',
        cell: (bot) => [
          botLink(run, bot),
          ...botTags(run, bots[bot]).map((tag) => el('span', { class: 'tag' }, tag)),
        ],
      },
      swiss && {
        head: 'Points',
        kind: 'num strong',
        cell: (bot) => points(swiss.lines[bot].points),
      },
      swiss && {
        head: 'Buchholz',
        kind: 'num wide',
        cell: (bot) => points(swiss.lines[bot].buchholz),
      },
      byScore && { head: 'Score', kind: 'num strong', cell: score },
      {
        head: 'Elo',
        kind: swiss || byScore ? 'num' : 'num strong',
        cell: (bot) => eloText(bots[bot]),
      },
      { head: '±95%', kind: 'num quiet roomy', cell: (bot) => bots[bot].error.toFixed(0) },
      ratingPlot(run),
      { head: 'Games', kind: 'num wide', cell: (bot) => grouped(bots[bot].games) },
      { head: 'W–D–L', kind: 'num wide', cell: (bot) => bots[bot].results.map(grouped).join('–') },
      !byScore && { head: 'Score', kind: 'num roomy', cell: score },
      { head: 'Margin', kind: 'num wide', cell: (bot) => signed(bots[bot].meanMargin, 1) },
      run.ranking.some(forfeits) && { head: 'Forfeits', kind: 'num wide', cell: forfeits },
    ],
    run.ranking,
  );
}

/** @param {Run} run */
function standingsNotes(run) {
  const counted = run.contest ? 'ratings' : 'scores and ratings';
  const notes = [
    ...run.notes,
    !run.contest &&
      run.swiss &&
      'Places go by points, then by Buchholz, the sum of the opponents’ points.',
    !run.contest && run.bracket && 'Places go by the round reached.',
    'Each line is a rating’s 95% interval. The margin is the mean lead in shells.',
    run.scoring === 'pair' && 'Scored by pair: its two margins are added, and W–D–L counts pairs.',
    run.southScore !== null && `South scored ${percent(run.southScore)}.`,
    run.bots.some((bot) => bot.bound) &&
      '> and < mark a bound: a clean sweep gives no best estimate.',
    hasGroups(run) && 'No games join the groups, so ratings compare only within a group.',
    run.duplicates > 0 &&
      `Left out of the ${counted} as move-for-move repeats: ${countOf(run.duplicates, 'pair')}.`,
    ...run.bots.flatMap(({ name, changes }) =>
      changes.map((game) => `${name} changed from game ${game} on, and is rated here as one bot.`),
    ),
    run.voidPairs > 0 &&
      `Left out because both bots forfeited a game: ${countOf(run.voidPairs, 'pair')}.`,
  ];
  return el('p', { class: 'note' }, notes.filter(Boolean).join(' '));
}

/** @param {Run} run */
function podium(run) {
  const best = run.ranking.filter((bot) => run.bots[bot].place !== null).slice(0, 3);
  // Early in a knockout, and between groups that never met, the order means nothing.
  const ordered = run.bracket
    ? run.bracket.rounds.at(-1)?.[0].winner !== null
    : (run.swiss?.rounds[0]?.finished ?? !hasGroups(run));
  // After a withdrawal, a knockout's places no longer follow from the rounds reached.
  const titled = !run.bracket || !run.bots.some((bot) => bot.withdrawn);
  if (best.length < 3 || !ordered || !titled) return null;
  return el(
    'ol',
    { class: 'podium', 'aria-label': 'The first three' },
    best.map((bot, index) => {
      const { results } = run.bots[bot];
      const merit = run.swiss
        ? `${points(run.swiss.lines[bot].points)} of ${run.swiss.planned}`
        : run.bracket
          ? ['Champion', 'Finalist', 'Semi-finalist'][index]
          : run.ranksByScore
            ? countOf(results[0], 'win')
            : `${eloText(run.bots[bot])} Elo`;
      return el(
        'li',
        {},
        el('span', { class: 'medal' }, index + 1),
        botLink(run, bot),
        el('span', { class: 'merit' }, `${merit} · ${percent(run.bots[bot].score)}`),
        run.contest && el('span', { class: 'merit' }, `range ${placeRangeText(run.bots[bot])}`),
      );
    }),
  );
}

/** @param {Run} run @returns {View} */
function standingsView(run) {
  const head = pageHead(titleOf(run), [
    formatName(run),
    run.bots.length > 2 && countOf(run.bots.length, 'bot'),
    countOf(run.games, 'game'),
    el('span', { title: run.fullRules }, `${run.rules} rules`),
    run.bots.every((bot) => bot.limits === run.bots[0].limits) && run.bots[0]?.limits,
    run.openings === 'start' ? 'from the start' : `${run.openings} openings`,
  ]);
  if (run.games === 0) return { title: '', sections: [head, card('', 'No game has ended yet.')] };
  if (run.tuning) return { title: '', sections: [head, ...tuningCards(run.tuning.parameters)] };
  const standings = card('Standings', standingsTable(run), standingsNotes(run));
  return { title: '', sections: [head, podium(run), ...duelCards(run), standings] };
}
