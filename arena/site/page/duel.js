// The front page of two bots: the score, the Elo difference and, in an SPRT, its course.
/* exported duelCards */
'use strict';

/** @param {Run} run @param {NonNullable<Run['match']>} match */
function scoreCard(run, match) {
  const { results } = run.bots[0];
  /** @param {number} bot */
  const contender = (bot) =>
    el(
      'div',
      {},
      botLink(run, bot),
      el('b', {}, points(run.bots[bot].results[0] + run.bots[bot].results[1] / 2)),
    );
  return card(
    '',
    el('div', { class: 'duel' }, contender(0), contender(1)),
    resultsBar(results),
    figures([
      [
        'Elo difference',
        match.hasError
          ? `${match.bound} ${signed(match.elo, 1)} ± ${match.error.toFixed(1)}`.trim()
          : '–',
      ],
      ['Likelihood of superiority', match.hasError ? `${(100 * match.los).toFixed(1)}%` : '–'],
      ['Won–drawn–lost', results.map(grouped).join('–')],
      ['Mean margin', signed(run.bots[0].meanMargin, 1)],
    ]),
    el(
      'p',
      { class: 'note' },
      `The figures are for ${run.bots[0].name}.`,
      !run.bots.some((bot) => bot.anchor) &&
        ' The standings give each bot half of the difference and of its error.',
    ),
  );
}

/** @param {Sprt} sprt */
function sprtCard(sprt) {
  const verdict = {
    H1: 'H1 accepted: the new bot passed',
    H0: 'H0 accepted: the new bot did not pass',
    level: 'No verdict: too many pairs in a row were level or repeats',
    'new-faulty': 'Stopped by a fault of the new bot',
    'old-faulty': 'Stopped by a fault of the old bot',
    continue: 'No verdict yet',
  }[sprt.outcome];
  return card(
    verdict,
    pathChart('LLR', sprt.path, [
      { label: 'accept H1', value: sprt.upper, tint: 'won' },
      { label: 'accept H0', value: sprt.lower, tint: 'lost' },
    ]),
    el(
      'p',
      { class: 'note' },
      `The log-likelihood ratio is ${signed(sprt.llr, 2)}, with bounds of ${signed(sprt.lower, 2)} `,
      `and ${signed(sprt.upper, 2)}. H0 is ${sprt.elo0} and H1 is ${sprt.elo1} ${sprt.model} Elo.`,
    ),
  );
}

/** @param {Run} run @param {number[]} counts */
function pairsCard(run, counts) {
  return card(
    'Pairs',
    barChart(
      `Points of ${run.bots[0].name}`,
      'Pairs',
      counts.map((count, halves) => ({
        label: points(halves / 2),
        count,
        tint: tintOf(halves - 2),
      })),
    ),
  );
}

/** @param {Run} run */
function duelCards(run) {
  if (!run.match) return [];
  return [
    scoreCard(run, run.match),
    el(
      'div',
      { class: 'cards' },
      run.sprt && sprtCard(run.sprt),
      pairsCard(run, run.match.pentanomial),
    ),
  ];
}
