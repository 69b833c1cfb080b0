// The rounds of a Swiss and the bracket of a knockout. Each tie leads to its games.
/* exported roundsView, bracketView */
'use strict';

/**
 * @param {Run} run @param {Tie} tie @param {number} round from 1
 * @param {number | null | undefined} winner
 */
function tieBox(run, tie, round, winner) {
  const played = tie.pairs > 0;
  const sides = tie.bots.map((bot, side) =>
    el(
      'div',
      { class: bot === winner && 'winner' },
      bot < 0
        ? el('span', { class: 'quiet' }, tie.decidedBy === 'bye' ? 'Bye' : 'To be decided')
        : el('span', { class: 'bot-name', title: run.bots[bot].name }, run.bots[bot].name),
      played && el('b', {}, points(tie.scores[side])),
    ),
  );
  const tieBreak =
    tie.decidedBy === 'margin'
      ? `won by ${countOf(Math.abs(tie.margin), 'shell')}`
      : tie.decidedBy === 'seed' && 'won as the higher seed';
  const href = played && address('games', { bot: tie.bots[0], against: tie.bots[1], round });
  return el(
    played ? 'a' : 'div',
    { class: 'tie', href },
    sides,
    tieBreak && el('small', {}, tieBreak),
  );
}

/** @param {Run} run @returns {View | null} */
function roundsView(run) {
  if (!run.swiss) return null;
  const { rounds, planned } = run.swiss;
  const cards = rounds.map(({ ties, bye, finished }, index) =>
    card(
      `Round ${index + 1}${finished ? '' : ', so far'}`,
      el(
        'div',
        { class: 'ties' },
        ties.map((tie) => {
          const [first, second] = tie.scores;
          const decided = finished && first !== second;
          return tieBox(run, tie, index + 1, decided ? tie.bots[first > second ? 0 : 1] : null);
        }),
        bye !== null &&
          tieBox(
            run,
            { bots: [bye, -1], pairs: 0, scores: [0, 0], margin: 0, decidedBy: 'bye' },
            index + 1,
            bye,
          ),
      ),
    ),
  );
  const done = rounds.filter((round) => round.finished).length;
  return {
    title: 'Rounds',
    sections: [
      pageHead('Rounds', [`${done} of ${planned} played`, 'latest first']),
      ...cards.reverse(),
    ],
  };
}

/** @param {Run} run @returns {View | null} */
function bracketView(run) {
  if (!run.bracket) return null;
  const { rounds } = run.bracket;
  const champion = rounds[rounds.length - 1][0].winner ?? null;
  /** @param {string} name @param {HTMLElement[]} boxes */
  const column = (name, boxes) =>
    el(
      'div',
      { class: 'stage' },
      el('h2', {}, name),
      el(
        'ol',
        {},
        boxes.map((box) => el('li', {}, box)),
      ),
    );
  const columns = rounds.map((ties, index) =>
    column(
      ['Final', 'Semi-finals', 'Quarter-finals'][rounds.length - 1 - index] ?? `Round ${index + 1}`,
      ties.map((tie) => tieBox(run, tie, index + 1, tie.winner)),
    ),
  );
  columns.push(
    column('Champion', [
      el(
        'div',
        { class: 'tie champion' },
        champion === null
          ? el('span', { class: 'quiet' }, 'To be decided')
          : botLink(run, champion),
      ),
    ]),
  );
  return {
    title: 'Bracket',
    sections: [pageHead('Bracket'), card('', el('div', { class: 'scroll bracket' }, columns))],
  };
}
