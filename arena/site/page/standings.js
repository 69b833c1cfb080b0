// The front page: the podium, and the standings with a plot of the ratings.
/* exported standingsView, resultsBar, botTags, marginHeading, ratingPlot */
'use strict';

/** A contest's is the figure of its tie-break and of its grades. @param {Run} run */
const marginHeading = (run) => (run.contest ? 'Total margin' : 'Margin');

/** @param {Run} run @param {Bot} bot */
function botTags(run, bot) {
  return [
    bot.house && 'house bot',
    bot.withdrawn ? 'withdrawn' : bot.retired && 'retired',
    bot.anchor && 'anchor',
    bot.rated &&
      run.bots.some(({ rated, group }) => rated && group > 0) &&
      `group ${bot.group + 1}`,
  ].filter((tag) => tag !== false);
}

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

/** @typedef {Pick<Bot, 'rated' | 'elo' | 'error' | 'bound'>} Plotted */

/** An axis that holds every error bar, with round ticks. @param {Plotted[]} bots */
function ratingAxis(bots) {
  const rated = bots.filter((bot) => bot.rated);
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

/** @param {Plotted[]} bots @returns {Column<number> | false} */
function ratingPlot(bots, kind = 'plot') {
  if (!bots.some((bot) => bot.rated)) return false;
  const { place, ticks } = ratingAxis(bots);
  /** @param {Plotted} bot */
  const marks = ({ elo, error, bound }) => [
    el('span', { class: 'error-bar', '--from': place(elo - error), '--to': place(elo + error) }),
    el('span', { class: 'estimate', 'data-bound': bound, '--at': place(elo) }),
  ];
  return {
    kind,
    head: el(
      'div',
      { role: 'img', 'aria-label': 'Plot of the ratings' },
      ticks.map((tick) => el('span', { class: 'tick', '--at': place(tick) }, signed(tick))),
    ),
    cell: (bot) =>
      el(
        'div',
        {},
        ticks.map((tick) => el('span', { class: 'gridline', '--at': place(tick) })),
        bots[bot].rated && marks(bots[bot]),
      ),
  };
}

/** @param {Run} run @param {number} bot */
function standingsName(run, bot) {
  return [
    botLink(run, bot),
    ...botTags(run, run.bots[bot]).map((tag) => el('span', { class: 'tag' }, tag)),
    tieBreakNote(typeset(run.bots[bot].line.tieBreak)),
  ];
}

/** @param {Run} run */
function standingsTable(run) {
  const { bots, swiss, contest, meritHeading, ranksByScore: byScore } = run;
  /** @param {number} bot */
  const forfeits = (bot) => sum(Object.values(bots[bot].forfeits));
  /** @param {string} head @param {keyof Line} key @param {string} kind @returns {Column<number>} */
  const column = (head, key, kind) => ({
    head,
    kind: `num ${kind}`,
    cell: (bot) => typeset(bots[bot].line[key]),
  });
  // On a phone, what the run is ranked by takes the room of the ratings.
  const byRating = !meritHeading && !byScore;
  return table(
    [
      column('#', 'place', 'place'),
      contest && column('Range', 'range', 'place'),
      { head: 'Bot', kind: 'name', cell: (bot) => standingsName(run, bot) },
      meritHeading !== '' && column(meritHeading, 'merit', 'strong wraps'),
      swiss && { head: 'Buchholz', kind: 'num wide', cell: (bot) => swiss.buchholz[bot] },
      byScore && column('Score', 'score', 'strong'),
      column('Elo', 'elo', byRating ? 'strong' : contest ? 'roomy' : ''),
      column('±95%', 'error', 'quiet roomy'),
      ratingPlot(bots, byRating && !contest ? 'plot' : 'plot roomy'),
      byRating && !contest && column('LOS', 'los', 'quiet wide'),
      { head: 'Games', kind: 'num wide', cell: (bot) => grouped(bots[bot].games) },
      { head: 'W–D–L', kind: 'num wide', cell: (bot) => bots[bot].results.map(grouped).join('–') },
      !byScore && column('Score', 'score', 'roomy'),
      column(marginHeading(run), 'margin', 'wide'),
      run.ranking.some(forfeits) && { head: 'Forfeits', kind: 'num wide', cell: forfeits },
    ],
    run.ranking,
  );
}

/** @param {Run} run */
function standingsNotes(run) {
  /** @param {string} kind @param {string} text */
  const ofColumn = (kind, text) => el('span', { class: kind }, ` ${text}`);
  const changes = run.bots.flatMap(({ name, changes: games }) =>
    games.map((game) => `${name} changed from game ${game} on, and is rated here as one bot.`),
  );
  return el(
    'p',
    { class: 'note' },
    [...run.notes, ...changes].join(' '),
    ofColumn(
      run.contest || run.meritHeading ? 'roomy' : '',
      'Each line is a rating’s 95% interval.',
    ),
    !run.contest &&
      !run.meritHeading &&
      ofColumn('wide', 'LOS is the likelihood that a bot is stronger than the next.'),
    ofColumn(
      'wide',
      run.contest
        ? 'The total margin is the sum of a bot’s leads in shells, forfeits included.'
        : 'The margin is the mean lead in shells, in the games that were played to their end.',
    ),
  );
}

/** @param {Run} run @param {number} bot @returns {Medallist} */
function medallistOf(run, bot) {
  const { place, sure, line } = run.bots[bot];
  const merit = run.swiss
    ? `${line.merit} of ${run.swiss.planned}`
    : run.bracket
      ? line.merit
      : !run.ranksByScore && `${line.elo} Elo`;
  return {
    place: place ?? 0,
    placeText: line.place,
    name: botLink(run, bot),
    merits: [merit, line.score, line.range && `range ${line.range}`].flatMap((text) =>
      text ? [typeset(text)] : [],
    ),
    sure,
    tieBreak: typeset(line.tieBreak),
  };
}

/** @param {Run} run @returns {View} */
function standingsView(run) {
  const head = pageHead(titleOf(run), [
    formatName(run),
    run.bots.length > 2 && countOf(run.bots.length, 'bot'),
    countOf(run.games, 'game'),
    run.list.count < run.games && `${grouped(run.games - run.list.count)} of them annulled`,
    el('span', { title: run.fullRules }, `${run.rules} rules`),
    run.bots.every((bot) => bot.limits === run.bots[0].limits) && run.bots[0]?.limits,
    run.openings === 'start' ? 'from the start' : `${run.openings} openings`,
  ]);
  if (run.games === 0) return { title: '', sections: [head, card('', 'No game has ended yet.')] };
  if (run.tuning) return { title: '', sections: [head, ...tuningCards(run.tuning)] };
  const medals = podium(run.summary.medallists.map((bot) => medallistOf(run, bot)));
  const standings = card('Standings', standingsTable(run), standingsNotes(run));
  return { title: '', sections: [head, outcomeBanner(run), medals, ...duelCards(run), standings] };
}
