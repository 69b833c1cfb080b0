// One bot's page: results by opponent, margins, time use and forfeits.
/* exported botView */
'use strict';

/** @param {Run} run @param {number} bot */
function opponentsCard(run, bot) {
  const meetings = meetingsOf(run, bot);
  const rows = run.ranking.flatMap((against) => {
    const met = meetings.get(against);
    return met ? [{ against, ...met }] : [];
  });
  /** @param {string} text @param {Record<string, string | number>} query */
  const games = (text, query) => el('a', { href: address('games', { bot, ...query }) }, text);
  return card(
    'By opponent',
    table(
      [
        { head: 'Opponent', cell: ({ against }) => botLink(run, against) },
        {
          head: 'Elo',
          kind: 'num wide',
          cell: ({ against }) => typeset(run.bots[against].line.elo),
        },
        { head: 'W–D–L', kind: 'num', cell: ({ results }) => results.map(grouped).join('–') },
        { head: '', kind: 'share roomy', cell: ({ results }) => resultsBar(results) },
        { head: 'Score', kind: 'num strong', cell: ({ score }) => percent(score) },
        { head: marginHeading(run), kind: 'num roomy', cell: ({ margin }) => margin },
        { head: '', kind: 'num', cell: ({ against }) => games('Games', { against }) },
        {
          head: '',
          kind: 'roomy',
          cell: ({ against, results }) =>
            results[2] > 0 &&
            games(run.scoring === 'pair' ? 'Lost pairs' : 'Losses', { against, result: 'lost' }),
        },
      ],
      rows,
    ),
  );
}

/** Draws have a bar of their own, so that no bar mixes wins with losses. @param {Bot} bot */
function marginsCard({ margins }) {
  const widest = Math.max(1, ...margins.map(([margin]) => Math.abs(margin)));
  const width = 2 * Math.ceil(widest / 20);
  const reach = Math.ceil(widest / width);
  const bars = Array.from({ length: 2 * reach + 1 }, (_, index) => {
    const step = index - reach;
    return { label: signed(step * width), count: 0, tint: tintOf(step) };
  });
  for (const [margin, games] of margins) {
    bars[reach + Math.sign(margin) * Math.ceil(Math.abs(margin) / width)].count += games;
  }
  return card(
    'Margins',
    barChart('Margin in shells, up to', 'Games', bars),
    el('p', { class: 'note' }, 'Of the games that were played to their end.'),
  );
}

/** @param {Bot} bot */
function timeCard({ moveTimes, timeUse }) {
  const labels = ['<0.01 ms', '<0.1 ms', '<1 ms', '<10 ms', '<100 ms', '<1 s', '<10 s', 'longer'];
  return card(
    'Time use',
    barChart(
      'Time for a move',
      'Moves',
      moveTimes.map((count, bin) => ({ label: labels[bin], count, tint: 'accent' })),
    ),
    el('p', { class: 'note' }, timeUse),
  );
}

/** @param {Run} run @param {number} bot */
function forfeitsCard(run, bot) {
  const { forfeits, firstForfeits } = run.bots[bot];
  const total = sum(Object.values(forfeits));
  if (total === 0) return null;
  const causes = Object.entries(causeWords).flatMap(([cause, words]) => {
    const count = forfeits[/** @type {Cause} */ (cause)];
    return count ? [`${words}: ${grouped(count)}`] : [];
  });
  return card(
    `Forfeits (${causes.join(', ')})`,
    table(
      [
        {
          head: 'Game',
          cell: ({ game, moves }) => el('a', { href: address(`game/${game}/${moves}`) }, game),
        },
        { head: 'Opponent', kind: 'roomy', cell: ({ against }) => botLink(run, against) },
        { head: 'After', kind: 'roomy', cell: ({ moves }) => countOf(moves, 'move') },
        { head: 'Cause', cell: ({ cause }) => causeWords[cause] },
        !run.contest && { head: 'What happened', kind: 'prose', cell: forfeitAccount },
      ],
      firstForfeits,
    ),
    total > firstForfeits.length &&
      el(
        'p',
        { class: 'note' },
        `These are the first ${firstForfeits.length} of ${grouped(total)}. `,
        el(
          'a',
          { href: address('games', { bot, ending: 'forfeit' }) },
          'All its games with a forfeit',
        ),
      ),
  );
}

/** @param {Run} run @param {Route} route @returns {View | null} */
function botView(run, { numbers: [number] }) {
  const bot = run.bots[number];
  if (!bot) return null;
  const { line } = bot;
  const rivals = run.bots.filter(
    ({ place, group }) => place !== null && (!run.placesByGroup || group === bot.group),
  );
  return {
    title: bot.name,
    sections: [
      pageHead(bot.name, [
        line.place &&
          `place ${line.place} of ${rivals.length}${run.summary.finished ? '' : ' so far'}`,
        line.tieBreak && `tie-break: ${typeset(line.tieBreak)}`,
        line.range && `95% range ${typeset(line.range)}`,
        ...botTags(run, bot),
        bot.limits,
        el('a', { href: address('games', { bot: number }) }, countOf(bot.games, 'game')),
      ]),
      card(
        '',
        figures([
          line.merit !== '' && [run.meritHeading, line.merit],
          ['Elo', typeset(bot.rated ? `${line.elo} ± ${line.error}` : line.elo)],
          ['Score', typeset(line.score)],
          [
            run.scoring === 'pair' ? 'W–D–L, in pairs' : 'W–D–L',
            bot.results.map(grouped).join('–'),
          ],
          [marginHeading(run), typeset(line.margin)],
          ['Forfeits', grouped(sum(Object.values(bot.forfeits)))],
        ]),
      ),
      botRoundsCard(run, number),
      bot.games > 0 && opponentsCard(run, number),
      bot.games > 0 &&
        el('div', { class: 'cards' }, bot.margins.length > 0 && marginsCard(bot), timeCard(bot)),
      forfeitsCard(run, number),
    ],
  };
}
