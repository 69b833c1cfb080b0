// A judge's analysis in a replay: its line on the graph, the costly moves, and the better move.
/* exported judgeLines, analysisPanel */
'use strict';

/**
 * `move` counts the moves made before it. Margins are the mover's, in shells.
 * @typedef {object} Verdict
 * @property {number} move
 * @property {number} side
 * @property {number[]} best
 * @property {number} value
 * @property {number} loss
 * @property {boolean} exact
 * @property {boolean} costly
 */

/** By `move`. @param {GameCourse} course @param {Analysis} analysis @returns {Map<number, Verdict>} */
function verdictsOf(course, { plies, best, values, losses, exact, costly }) {
  const marked = new Set(costly);
  return new Map(
    plies.map((ply, index) => [
      ply - 1,
      {
        move: ply - 1,
        side: course.state(ply - 1).mover,
        best: best[index],
        value: values[index] / 100,
        loss: losses[index] / 100,
        exact: exact[index] === 1,
        costly: marked.has(ply),
      },
    ]),
  );
}

/** The graph's datasets. @param {GameCourse} course @param {Analysis} analysis */
function judgeLines(course, analysis) {
  const verdicts = verdictsOf(course, analysis);
  /** @param {Verdict} verdict */
  const before = ({ move, side, value }) => [move, side ? 0 - value : value];
  /** @param {Verdict} verdict */
  const after = ({ move, side, value, loss }) => [move + 1, side ? loss - value : value - loss];
  const all = [...verdicts.values()];
  const path = all.flatMap((verdict) =>
    verdicts.has(verdict.move + 1) ? [before(verdict)] : [before(verdict), after(verdict)],
  );
  return [
    line('costly moves', 'lost', all.filter(({ costly }) => costly).map(before), {
      showLine: false,
      pointRadius: 3,
    }),
    line('judge', 'ink', path),
  ];
}

/** @param {Verdict} verdict */
function lossWords({ loss, exact }) {
  return exact
    ? `${countOf(loss, 'shell')} (proved)`
    : `about ${loss.toFixed(1)} shells (estimated)`;
}

/** @param {GameCourse} course @param {Verdict} verdict */
function verdictWords(course, verdict) {
  const { move, side, best, value, loss, exact } = verdict;
  const plays = `${sideNames[side]} now plays hole ${course.replay.moves[move]}`;
  if (loss > 0)
    return `${plays}, which costs ${lossWords(verdict)}. Better: hole ${best.join(' or ')}.`;
  return exact
    ? `${plays}, a proved best move, for a margin of ${signed(value, value % 1 ? 2 : 0)}.`
    : `${plays}, as the judge would, for a margin of about ${signed(value, 1)}.`;
}

/** Rings the played hole and the better ones. @param {Element} board @param {Verdict | undefined} verdict @param {number} played */
function markHoles(board, verdict, played) {
  const pits = board.querySelectorAll('.pit');
  pits.forEach((pit, cell) => {
    const hole = verdict && verdict.loss > 0 ? cell - (verdict.side * pits.length) / 2 + 1 : 0;
    pit.classList.toggle('mistake', hole > 0 && hole === played);
    pit.classList.toggle('better', verdict?.best.includes(hole) ?? false);
  });
}

/**
 * @param {GameCourse} course @param {Analysis} analysis @param {Playback} playback
 * @param {Element} moves the list of moves, whose costly ones this marks
 * @param {AbortSignal} leaving
 */
function analysisPanel(course, analysis, playback, moves, leaving) {
  const verdicts = verdictsOf(course, analysis);
  const costly = [...verdicts.values()].filter((verdict) => verdict.costly);
  const links = moves.querySelectorAll('a');
  for (const verdict of costly) {
    links[verdict.move].classList.add('costly');
    links[verdict.move].title += `, which cost ${lossWords(verdict)}`;
  }

  const previous = () => costly.filter(({ move }) => move < playback.move).at(-1);
  const next = () => costly.find(({ move }) => move > playback.move);
  /** @param {Verdict | undefined} verdict */
  const goTo = (verdict) => verdict && playback.seek(verdict.move);
  const commands = [
    { name: 'Previous costly move', keys: ['P'], act: () => goTo(previous()) },
    { name: 'Next costly move', keys: ['N'], act: () => goTo(next()) },
  ];
  addEventListener('keydown', (event) => obeyKey(event, commands), { signal: leaving });
  const buttons = [
    commandButton(commands[0], ['‹', el('span', {}, ' Costly')]),
    commandButton(commands[1], [el('span', {}, 'Costly '), '›']),
  ];
  const words = el('span', { class: 'verdict' });
  const judge = `Judged by ${analysis.judge} · ${countOf(costly.length, 'costly move')}`;
  return {
    node: el(
      'div',
      { class: 'analysis' },
      buttons[0],
      el('p', {}, words, el('small', {}, judge)),
      buttons[1],
    ),

    /** @param {Element} board */
    update(board) {
      const { move, beat } = playback;
      const verdict = verdicts.get(move);
      const earlier = verdicts.get(move - 1);
      markHoles(board, beat === 0 ? verdict : undefined, course.replay.moves[move]);
      words.textContent = [
        beat === 0 && earlier?.costly && !verdict?.costly && `That cost ${lossWords(earlier)}.`,
        verdict && verdictWords(course, verdict),
      ]
        .filter(Boolean)
        .join(' ');
      buttons[0].ariaDisabled = `${!previous()}`;
      buttons[1].ariaDisabled = `${!next()}`;
    },
  };
}
