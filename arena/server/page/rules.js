// The page of the rules, with a board to try them on.
/* exported rulesView */
'use strict';

/** @param {Contest} contest @returns {[string, string[]]} */
function botRules(contest) {
  return [
    'For a bot',
    [
      `It has ${timeLimitWords(contest).join(' ')}, and ${contest.memory_mb} MB of memory.`,
      'It loses the game if it moves too late, plays an illegal move, crashes or goes over a limit.',
      'It has no network. Standard output is for its moves, and standard error for its own log.',
      'Games come in pairs from one opening, with the seats swapped.',
    ],
  ];
}

/** @param {Visit} visit @returns {Promise<View>} */
async function rulesView(visit) {
  const { contest } = known;
  const topics = [...rulesInWords(contest.rules), botRules(contest)].map(([heading, sentences]) =>
    el(
      'section',
      {},
      el('h2', {}, heading),
      el(
        'ul',
        {},
        sentences.map((sentence) => sentence && el('li', {}, sentence)),
      ),
    ),
  );
  const board = new TrialBoard(await readBoard([]), visit.leaving);
  return {
    title: 'Rules',
    sections: [
      pageHead('Rules', ['Try a game here, and read the rules below']),
      board.node,
      card(
        '',
        el('div', { class: 'rules' }, topics),
        note('Your bot is told these rules as ', el('code', {}, contest.rules)),
      ),
    ],
  };
}
