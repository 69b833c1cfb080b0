// The panels around a replay's board: the players with their clocks, and the graph.
/* exported playerPanel, scoreGraph */
'use strict';

/** @param {number} milliseconds */
function clockText(milliseconds) {
  if (milliseconds < 60000) return `${(Math.max(milliseconds, 0) / 1000).toFixed(2)} s`;
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

/** @param {Replay} replay @param {number} move */
function thoughts({ scores, depths, nodes, microseconds }, move) {
  const [score, depth, searched] = [scores, depths, nodes].map((list) => list[move] ?? null);
  return [
    score !== null && `expects ${signed(score / 100, 1)}`,
    depth !== null && `depth ${depth}`,
    searched !== null && countOf(searched, 'node'),
    `took ${duration(microseconds[move])}`,
  ]
    .filter(Boolean)
    .map((fact) => el('li', {}, fact));
}

/** @param {Run} run @param {GameCourse} course @param {number} side */
function playerPanel(run, course, side) {
  const { replay } = course;
  const base = run.bots[replay.bots[side]].clock;
  // For each count of moves made: this player's latest move, and their total time.
  const history = [{ latest: -1, used: 0 }];
  replay.microseconds.forEach((time, move) =>
    history.push(
      course.state(move).mover === side
        ? { latest: move, used: history[move].used + time }
        : history[move],
    ),
  );

  const thought = el('ul', { class: 'facts thought' });
  const clock = el('b');
  const node = el(
    'div',
    { class: `player ${sideNames[side].toLowerCase()}` },
    el('span', { class: 'seat' }, sideNames[side]),
    botLink(run, replay.bots[side]),
    thought,
    el('span', { class: 'clock' }, clock, el('small', {}, base === null ? ' used' : ' left')),
  );
  return {
    node,

    /** @param {number} made the moves that have been chosen @param {boolean} due */
    update(made, due) {
      const { latest, used } = history[made];
      const flagged = made === course.length && replay.forfeits[side]?.cause === 'time';
      node.classList.toggle('due', due);
      thought.replaceChildren(...(latest < 0 ? [] : thoughts(replay, latest)));
      clock.textContent =
        base === null ? duration(used) : clockText(flagged ? 0 : (replay.clocks[latest] ?? base));
    },
  };
}

/** A legend would cut a long name, and two cut names may look alike. @param {string} name @param {number} side */
const legendName = (name, side) => (name.length > 32 ? sideNames[side] : name);

/** @param {Run} run @param {GameCourse} course @param {Jump} jump */
function scoreGraph(run, course, jump) {
  const { scores, bots, analysis } = course.replay;
  const limit = run.largestMargin;
  const expected = [0, 1].map((side) =>
    scores.flatMap((score, move) =>
      score === null || course.state(move).mover !== side
        ? []
        : [[move + 1, Math.max(-limit, Math.min(limit, (side ? -score : score) / 100))]],
    ),
  );
  const stores = Array.from({ length: course.length + 1 }, (_, move) => {
    const board = course.board(move);
    return [move, board.shells[storeOf(board, 0)] - board.shells[storeOf(board, 1)]];
  });
  const cursor = el('span', { class: 'cursor' });
  const box = chartBox('The margin that each bot expected, move by move', () => ({
    type: 'line',
    data: {
      datasets: [
        ...(analysis ? judgeLines(course, analysis) : []),
        ...['south', 'north'].map((tint, side) =>
          line(legendName(run.bots[bots[side]].name, side), tint, expected[side]),
        ),
        line('stores', 'quiet', stores, {
          borderWidth: 1,
          fill: 'origin',
          backgroundColor: colour('sunken'),
        }),
      ].filter(({ data }) => data.length > 0),
    },
    options: {
      onClick: ({ x }, _, chart) => jump(Math.round(chart.scales.x.getValueForPixel(x ?? 0) ?? 0)),
      plugins: { legend: lineLegend },
      scales: {
        x: axis('Move', {
          type: 'linear',
          max: Math.max(course.length, 1),
          ticks: { maxTicksLimit: 8, precision: 0 },
        }),
        y: axis('South’s lead', { grace: '5%' }),
      },
    },
    plugins: [
      {
        id: 'cursor',
        afterLayout({ chartArea: { left, top, right, bottom } }) {
          for (const [name, pixels] of Object.entries({
            left,
            top,
            width: right - left,
            height: bottom - top,
          })) {
            cursor.style.setProperty(`--${name}`, `${pixels}px`);
          }
        },
      },
    ],
  }));
  box.append(cursor);
  return {
    node: card(
      'Scores',
      box,
      el(
        'p',
        { class: 'note' },
        scores.length > 0
          ? 'The lines are the final margins that the bots expected, in shells. The area is the lead in the stores.'
          : 'The bots reported no scores. The area is the lead in the stores.',
        analysis && ' The judge’s line is the margin under best play.',
      ),
    ),
    /** @param {number} move */
    update: (move) => cursor.style.setProperty('--share', `${move / Math.max(course.length, 1)}`),
  };
}
