// The panels around a replay's board: the players with their clocks, the graph and the moves.
/* exported playerPanel, scoreGraph, moveList, askCommand */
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

/** @param {Run} run @param {GameCourse} course @param {Playback} playback */
function scoreGraph(run, course, playback) {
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
          line(run.bots[bots[side]].name.slice(0, 24), tint, expected[side]),
        ),
        line('stores', 'quiet', stores, {
          borderWidth: 1,
          fill: 'origin',
          backgroundColor: colour('sunken'),
        }),
      ].filter(({ data }) => data.length > 0),
    },
    options: {
      onClick: ({ x }, _, chart) =>
        playback.seek(Math.round(chart.scales.x.getValueForPixel(x ?? 0) ?? 0)),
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
    update: () =>
      cursor.style.setProperty('--share', `${playback.move / Math.max(course.length, 1)}`),
  };
}

/**
 * The command that asks a bot about the position after `move` moves, with that side's limits.
 * @param {Run} run @param {GameCourse} course @param {number} move @param {number} side
 */
function askCommand(run, course, move, side) {
  const { limits } = run.bots[course.replay.bots[side]];
  const words = ['sungka ask BOT', limits, `--rules ${run.rules} --fen "${course.position(move)}"`];
  return words.filter(Boolean).join(' ');
}

/**
 * Each move is a link to the position after it.
 * @param {GameCourse} course @param {Playback} playback @param {Run} run
 */
function moveList(course, playback, run) {
  const { id, moves } = course.replay;
  const links = moves.map((hole, move) => {
    const side = sideNames[course.state(move).mover];
    return el(
      'a',
      {
        class: side.toLowerCase(),
        href: address(`game/${id}/${move + 1}`),
        title: `Move ${move + 1}: ${side}, hole ${hole}`,
        tabindex: -1,
        click(event) {
          if (event instanceof MouseEvent && (event.ctrlKey || event.metaKey)) return;
          event.preventDefault();
          playback.seek(move + 1);
        },
      },
      hole,
    );
  });
  const list = el(
    'div',
    { class: 'moves' },
    links.flatMap((link, move) => {
      const { round } = course.state(move);
      const begins = move > 0 && round !== course.state(move - 1).round;
      return begins ? [el('h3', {}, `Round ${round}`), link] : [link];
    }),
  );
  const position = el('code', { class: 'position' });
  const command = el('code', { class: 'command' });
  const asking = el('p', { class: 'note' }, 'To ask your bot: ', command);
  let scrolling = 0;
  return {
    node: card('Moves', list, el('p', { class: 'note' }, 'Position: ', position), asking),
    position,

    /** @param {number} made */
    update(made) {
      position.textContent = course.position(playback.move);
      const { mover } = course.state(playback.move);
      asking.hidden = mover < 0;
      if (mover >= 0) command.textContent = askCommand(run, course, playback.move, mover);
      list.querySelector('[aria-current]')?.removeAttribute('aria-current');
      const link = links[made - 1];
      link?.setAttribute('aria-current', 'step');
      cancelAnimationFrame(scrolling);
      scrolling = requestAnimationFrame(() => {
        list.scrollTop = (link?.offsetTop ?? 0) - list.clientHeight / 2;
      });
    },
  };
}
