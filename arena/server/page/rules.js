// The page of the rules, with a board to try them on.
/* exported rulesView */
'use strict';

/** @param {Contest} contest @returns {RuleTopic} */
function botRules(contest) {
  return [
    'For a bot',
    [
      `It has ${timeLimitWords(contest).join(' ')}, and ${contest.memory_mb} MB of memory.`,
      'It has no network. Standard output is for its moves, and standard error for its own log.',
    ],
  ];
}

/** @param {Visit} visit @returns {Promise<View>} */
async function rulesView(visit) {
  const { contest } = known;
  /** @type {[RulesAnswer, BoardAnswer]} */
  const [{ openings, scoring, examples }, start] = await Promise.all([
    getJson(apiUrl('rules')),
    readBoard([]),
  ]);
  const more = [pairRules(openings, scoring), botRules(contest)];
  const board = new TrialBoard(start, visit.leaving);
  return {
    title: 'Rules',
    sections: [
      pageHead('Rules', ['Try a game here, and read the rules below']),
      board.node,
      ...ruleCards(contest.rules, examples, more, visit.leaving),
      note('Your bot is told these rules as ', el('code', {}, contest.rules)),
    ],
  };
}
