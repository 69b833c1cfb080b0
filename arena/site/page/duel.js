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
      el('b', {}, run.bots[bot].results[0] + run.bots[bot].results[1] / 2),
    );
  return card(
    '',
    el('div', { class: 'duel' }, contender(0), contender(1)),
    resultsBar(results),
    figures([
      ['Elo difference', typeset(match.elo)],
      ['Likelihood of superiority', typeset(match.los)],
      [run.scoring === 'pair' ? 'W–D–L, in pairs' : 'W–D–L', results.map(grouped).join('–')],
      [marginHeading(run), typeset(run.bots[0].line.margin)],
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
  return card(
    'Log-likelihood ratio',
    pathChart('LLR', sprt.path, [
      { label: 'accept H1', value: sprt.upper, tint: 'won' },
      { label: 'accept H0', value: sprt.lower, tint: 'lost' },
    ]),
    el('p', { class: 'note' }, `${typeset(sprt.text)}.`),
  );
}

/** @param {Run} run @param {number[]} counts */
function pairsCard(run, counts) {
  return card(
    'Pairs',
    barChart(
      'Points in a pair',
      'Pairs',
      counts.map((count, halves) => ({
        label: `${halves / 2}`,
        count,
        tint: tintOf(halves - 2),
      })),
    ),
    el('p', { class: 'note' }, `The points are those of ${run.bots[0].name}.`),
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
