// The rules in force, with a picture of each from a move that the engine played under them.
/* exported ruleCards, runRulesView */
'use strict';

/**
 * Two moments of an example: around its last move, or around the start of a new round.
 * @param {GameCourse<TracedMoves>} course @param {boolean} betweenRounds
 * @returns {[Moment, Moment]}
 */
function exampleMoments(course, betweenRounds) {
  const [end] = course.roundEnds;
  if (betweenRounds) return [end, course.moment(end.move, end.beat + 1)];
  return [{ move: course.length - 1, beat: 0 }, end ?? { move: course.length, beat: 0 }];
}

/** @param {string} rules @param {TracedMoves} example @param {boolean} betweenRounds @param {AbortSignal} leaving */
function exampleFigure(rules, example, betweenRounds, leaving) {
  const course = new GameCourse(example, rules);
  const [before, after] = exampleMoments(course, betweenRounds);
  const { beats } = course.shown(after);
  const marks = betweenRounds ? [[], []] : [beats[0], beats.slice(1).flat()];
  const pictures = [before, after].map(({ move, beat }, index) => {
    const name = index === 0 ? 'Before' : 'After';
    const state = boardAfter(course.board(move, beat), []);
    const label = `${name}: ${state.shells.join(', ')}`;
    const draw = () => box.show(state, marks[index], label);
    const box = new BoardBox(course.holes, draw, leaving);
    draw();
    return el('div', {}, el('small', {}, name), box.node);
  });
  return el('figure', {}, pictures, el('figcaption', {}, captionAt(course, after)));
}

/**
 * @param {string} rules in full form @param {RuleExamples} examples
 * @param {RuleTopic[]} more topics to follow those of the game itself @param {AbortSignal} leaving
 */
function ruleCards(rules, examples, more, leaving) {
  return [...rulesInWords(rules), ...more].map(([heading, lines, shown = []]) => {
    const items = lines.map((line) => line && el('li', {}, line));
    const pictures = shown.map((name) => {
      const example = examples[name];
      return example && exampleFigure(rules, example, name === 'newRound', leaving);
    });
    const node = card(heading, el('ul', {}, items), pictures);
    node.classList.add('rule');
    return node;
  });
}

/** @param {Run} run @param {Route} _route @param {AbortSignal} leaving @returns {View} */
function runRulesView(run, _route, leaving) {
  const pairs = pairRules(run.openings, run.scoring);
  return {
    title: 'Rules',
    settled: true,
    sections: [
      pageHead('Rules', [`${run.rules} rules`, 'gather the most shells in your store']),
      ...ruleCards(run.fullRules, run.ruleExamples, [pairs], leaving),
      el('p', { class: 'note' }, 'All the settings: ', el('code', {}, run.fullRules)),
    ],
  };
}
