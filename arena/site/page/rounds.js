// The rounds of a Swiss and the bracket of a knockout. Each tie leads to its games.
/* exported roundsView, bracketView, botRoundsCard */
'use strict';

/** @param {Tie} tie */
function tieBreakOf({ decidedBy, margin }) {
  if (decidedBy === 'margin') return `by ${countOf(Math.abs(margin), 'shell')}`;
  return decidedBy === 'seed' ? 'on seeding' : '';
}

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
        : el(
            'span',
            { class: 'bot-name', title: run.bots[bot].name },
            breakable(run.bots[bot].name),
          ),
      played && el('b', {}, tie.scores[side]),
    ),
  );
  const tieBreak = tieBreakOf(tie);
  const href = played && address('games', { bot: tie.bots[0], against: tie.bots[1], round });
  return el(
    played ? 'a' : 'div',
    { class: 'tie', href },
    sides,
    tieBreak && el('small', {}, `won ${tieBreak}`),
  );
}

/** @param {Run} run @returns {View | null} */
function roundsView(run) {
  if (!run.swiss) return null;
  const { rounds, planned } = run.swiss;
  const cards = rounds.map(({ ties, bye, finished }, index) =>
    card(
      `Round ${index + 1}${finished ? '' : ', unfinished'}`,
      el(
        'div',
        { class: 'ties' },
        ties.map((tie) => tieBox(run, tie, index + 1, tie.bots[tie.points?.indexOf(1) ?? -1])),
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
  const { rounds, names } = run.bracket;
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
      names[index].replace(/-final$/, '-finals'),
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
          : [
              botLink(run, champion),
              ...botTags(run, run.bots[champion]).map((tag) => el('span', { class: 'tag' }, tag)),
            ],
      ),
    ]),
  );
  return {
    title: 'Bracket',
    sections: [pageHead('Bracket'), card('', el('div', { class: 'scroll bracket' }, columns))],
  };
}

/** @typedef {{name: string, round: number, tie?: Tie, result: string}} BotRound */

/** @param {NonNullable<Run['swiss']>} swiss @param {number} bot @returns {BotRound[]} */
function swissRoundsOf({ rounds }, bot) {
  return rounds.flatMap(({ ties, bye, finished }, index) => {
    const tie = ties.find(({ bots }) => bots.includes(bot));
    if (!tie && bye !== bot) return [];
    const points = tie ? tie.points?.[tie.bots.indexOf(bot)] : 1;
    const result = finished ? countOf(points ?? 0, 'point') : 'unfinished';
    return [{ name: `${index + 1}`, round: index + 1, tie, result }];
  });
}

/** @param {NonNullable<Run['bracket']>} bracket @param {number} bot @returns {BotRound[]} */
function knockoutRoundsOf({ rounds, names }, bot) {
  return rounds.flatMap((ties, index) => {
    const tie = ties.find(({ bots }) => bots.includes(bot));
    if (!tie) return [];
    const own = { name: names[index], round: index + 1 };
    if (tie.decidedBy === 'bye') return [{ ...own, result: 'through' }];
    const outcome = tie.winner === null ? 'unfinished' : tie.winner === bot ? 'won' : 'lost';
    return [{ ...own, tie, result: `${outcome} ${tieBreakOf(tie)}`.trim() }];
  });
}

/** @param {Run} run @param {number} bot */
function botRoundsCard(run, bot) {
  const { swiss, bracket } = run;
  const rows = swiss ? swissRoundsOf(swiss, bot) : bracket ? knockoutRoundsOf(bracket, bot) : [];
  /** @param {BotRound} row */
  const opponent = ({ tie }) => {
    const other = tie?.bots.find((each) => each !== bot) ?? -1;
    if (other >= 0) return botLink(run, other);
    return el('span', { class: 'quiet' }, tie ? 'To be decided' : 'Bye');
  };
  /** @param {BotRound} row */
  const score = ({ tie, round }) => {
    if (!tie?.pairs) return null;
    const own = tie.bots.indexOf(bot);
    const href = address('games', { bot, against: tie.bots[1 - own], round });
    return el('a', { href }, `${tie.scores[own]}–${tie.scores[1 - own]}`);
  };
  return (
    rows.length > 0 &&
    card(
      'Rounds',
      table(
        [
          { head: 'Round', kind: 'wraps', cell: ({ name }) => name },
          { head: 'Opponent', cell: opponent },
          { head: 'Score', kind: 'num', cell: score },
          { head: 'Result', kind: 'wraps', cell: ({ result }) => result },
        ],
        rows,
      ),
    )
  );
}
