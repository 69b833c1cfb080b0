// How a game and its rounds begin and end, in words.
/* exported openingSources, spanOf, leadWords, startWords, newRoundWords, roundEndWords, seriesEndWords, resultWords */
'use strict';

const openingSources = {
  random: 'reached by random moves',
  balanced: 'reached by random moves and judged nearly level',
  book: 'taken from a book of positions',
};

/** What ends when the holes are empty. @param {RuleSettings} settings */
const spanOf = ({ rounds }) => (rounds === '1' ? 'game' : 'round');

/** @param {number} lead South's total surplus */
const leadWords = (lead) =>
  lead === 0 ? 'level' : `${sideNames[lead > 0 ? 0 : 1]} leads by ${Math.abs(lead)}`;

/** @param {GameCourse} course */
function startWords(course) {
  const { mover, phase } = course.state(0);
  const { opening } = course.replay;
  return [
    opening === 'start'
      ? course.settings.opening === 'fixed' &&
        `The game starts after a fixed race, in which both players sowed from hole ${course.holes}.`
      : `The game starts part-way, from a set opening ${openingSources[opening]}.`,
    phase === 'open'
      ? 'Each player chooses a hole unseen, and then they race.'
      : mover >= 0 && `${sideNames[mover]} is to move.`,
  ];
}

/** How the board was set up, in a scene that begins with a new round. @param {Scene} scene */
function newRoundWords({ settings, holes, events }) {
  const round = events[0].count;
  if (settings.series === 'surplus') return [`Round ${round} starts from a full board.`];
  const fills = events.filter(
    ({ action, cell }) => action === 'fill' && cell % (holes + 1) < holes,
  );
  const fate = settings.series === 'burn' ? 'burnt' : 'left empty';
  return [
    `For round ${round}, each refills their holes from their store.`,
    ...sideNames.map((who, side) => {
      const unfilled = holes - fills.filter((fill) => fill.side === side).length;
      const verb = unfilled === 1 ? 'is' : 'are';
      return (
        unfilled > 0 && `${who} cannot fill ${countOf(unfilled, 'hole')}, which ${verb} ${fate}.`
      );
    }),
  ];
}

/** @param {RuleSettings} settings @param {RoundEnd} end */
function roundEndWords({ rounds, series }, { round, stores: [south, north], lead }) {
  const span = rounds === '1' ? 'The game' : `Round ${round}`;
  const surplus = series === 'surplus' ? ` (total surplus: ${leadWords(lead)})` : '';
  return `${span} ends with South ${south}, North ${north}${surplus}.`;
}

/** Why a series ended with this round, and what decided it. @param {RuleSettings} settings @param {RoundEnd} end */
function seriesEndWords({ rounds, series }, { round, stores: [south, north] }) {
  if (rounds === '1') return '';
  const cause =
    `${round}` === rounds
      ? 'It was the last round'
      : `${sideNames[south < north ? 0 : 1]} has too few shells to fill a hole`;
  return `${cause}, so ${series === 'surplus' ? 'the total surplus decides' : 'these stores decide'} the game.`;
}

/** @param {Run} run @param {GameRow} row */
function resultWords(run, [, south, north, margin, moves, ending]) {
  const names = [south, north].map((bot) => run.bots[bot].name);
  const when = moves === 0 ? ' before any move' : '';
  if (margin === null) return `${names.join(' and ')} both forfeit${when}, so nobody wins`;
  if (margin === 0) return 'Drawn';
  const [winner, loser] = margin > 0 ? [0, 1] : [1, 0];
  return ending === 'normal'
    ? `${names[winner]} wins by ${countOf(Math.abs(margin), 'shell')}`
    : `${names[loser]}, as ${sideNames[loser]}, forfeits${when} (${causeWords[ending]}), so ${names[winner]} wins`;
}
