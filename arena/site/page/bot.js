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
        { head: 'Elo', kind: 'num wide', cell: ({ against }) => eloText(run.bots[against]) },
        { head: 'W–D–L', kind: 'num', cell: ({ results }) => results.map(grouped).join('–') },
        { head: '', kind: 'share roomy', cell: ({ results }) => resultsBar(results) },
        { head: 'Score', kind: 'num strong', cell: ({ score }) => percent(score) },
        { head: 'Margin', kind: 'num roomy', cell: ({ margin }) => signed(margin, 1) },
        { head: '', kind: 'num', cell: ({ against }) => games('Games', { against }) },
        {
          head: '',
          kind: 'roomy',
          cell: ({ against, results }) =>
            results[2] > 0 && games('Losses', { against, result: 'lost' }),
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
function timeCard({ moveTimes, moves, microseconds, longest }) {
  const labels = ['<10 µs', '<100 µs', '<1 ms', '<10 ms', '<100 ms', '<1 s', '<10 s', 'longer'];
  return card(
    'Time use',
    barChart(
      'Time for a move',
      'Moves',
      moveTimes.map((count, bin) => ({ label: labels[bin], count, tint: 'accent' })),
    ),
    el(
      'p',
      { class: 'note' },
      `${countOf(moves, 'move')} took ${duration(microseconds)}: `,
      `${duration(microseconds / Math.max(moves, 1))} on average, and ${duration(longest)} at most.`,
    ),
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
  const places = run.bots.filter(({ place }) => place !== null).length;
  return {
    title: bot.name,
    sections: [
      pageHead(bot.name, [
        bot.place !== null && `place ${bot.place} of ${places}`,
        bot.placeRange !== null && `95% range ${placeRangeText(bot)}`,
        ...botTags(run, bot),
        bot.limits,
        el('a', { href: address('games', { bot: number }) }, countOf(bot.games, 'game')),
      ]),
      card(
        '',
        figures([
          ['Elo', bot.games === 0 ? '–' : `${eloText(bot)} ± ${bot.error.toFixed(0)}`],
          ['Score', percent(bot.score)],
          [
            run.scoring === 'pair' ? 'W–D–L, in pairs' : 'W–D–L',
            bot.results.map(grouped).join('–'),
          ],
          ['Mean margin', signed(bot.meanMargin, 1)],
          ['Forfeits', grouped(sum(Object.values(bot.forfeits)))],
        ]),
      ),
      bot.games > 0 && opponentsCard(run, number),
      bot.games > 0 && el('div', { class: 'cards' }, marginsCard(bot), timeCard(bot)),
      forfeitsCard(run, number),
    ],
  };
}
