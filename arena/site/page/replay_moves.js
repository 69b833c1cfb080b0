// The lists below a replay, whose items lead to a moment of it: the rounds and the moves.
/* exported roundList, moveList */
'use strict';

/** @typedef {(move: number, beat?: number) => void} Jump */

/** @param {GameCourse} course @param {Moment} moment @param {Jump} jump @returns {Attributes} */
function momentLink(course, moment, jump) {
  return {
    href: momentAddress(course.replay.id, moment),
    click(event) {
      if (event instanceof MouseEvent && (event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      jump(moment.move, moment.beat);
    },
  };
}

/** Null unless the game is a series with a finished round. @param {GameCourse} course @param {Jump} jump */
function roundList(course, jump) {
  const { settings, roundEnds } = course;
  const last = roundEnds.at(-1);
  if (settings.rounds === '1' || !last) return null;
  const bySurplus = settings.series === 'surplus';
  const links = roundEnds.map((end) =>
    el(
      'a',
      { title: roundEndWords(settings, end), ...momentLink(course, end, jump) },
      el('small', {}, `Round ${end.round}`),
      el(
        'b',
        {},
        el('span', { class: 'south' }, end.stores[0]),
        ' : ',
        el('span', { class: 'north' }, end.stores[1]),
      ),
      bySurplus && el('small', {}, leadWords(end.lead)),
    ),
  );
  const told = sentences([
    'South’s store and North’s at the end of each round.',
    bySurplus
      ? 'A round’s surplus is what a store holds beyond half of all the shells.'
      : 'The holes are refilled from them, so shells that are won carry over.',
    course.state(course.length).mover < 0 &&
      `The game ended with round ${last.round}. ${seriesEndWords(settings, last)}`,
  ]);
  return card(
    'Rounds',
    el('div', { class: 'round-results' }, links),
    el('p', { class: 'note' }, told),
  );
}

/**
 * Each move is a link to the position after it.
 * @param {Run} run @param {GameCourse} course @param {Jump} jump
 */
function moveList(run, course, jump) {
  const links = course.replay.moves.map((hole, move) => {
    const side = sideNames[course.state(move).mover];
    return el(
      'a',
      {
        class: side.toLowerCase(),
        title: `Move ${move + 1}: ${side}, hole ${hole}`,
        tabindex: -1,
        ...momentLink(course, { move: move + 1, beat: 0 }, jump),
      },
      hole,
    );
  });
  const list = el(
    'div',
    { class: 'moves' },
    links.flatMap((link, move) => {
      const { round } = course.state(move);
      const begins = move > 0 ? round !== course.state(move - 1).round : run.rounds > 1;
      return begins ? [el('h3', {}, `Round ${round}`), link] : [link];
    }),
  );
  const position = el('code', { class: 'position' });
  const command = el('code', { class: 'command' });
  const asking = el('p', { class: 'note' }, 'To ask your bot: ', command);
  let scrolling = 0;
  return {
    node: card('Moves', list, el('p', { class: 'note' }, 'Position: ', position), asking),

    /** @param {number} move the moves that are complete @param {number} made the move on show */
    update(move, made) {
      position.textContent = course.position(move);
      const { mover } = course.state(move);
      asking.hidden = mover < 0;
      if (mover >= 0) command.textContent = askCommand(run, course, move, mover);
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
