// One game's page.
/* exported gameView, forfeitCards, replayKeysNote, otherGameLink */
'use strict';

/** @param {Run} run @param {Replay} replay */
function forfeitCards(run, replay) {
  const { forfeits, bots, moves } = replay;
  if (!forfeits.some(Boolean)) return [];
  const when = moves.length === 0 ? 'before any move' : `after ${countOf(moves.length, 'move')}`;
  const course = new GameCourse(replay, run.fullRules);
  return forfeits.map(
    (forfeit, side) =>
      forfeit &&
      card(
        `${run.bots[bots[side]].name} forfeited ${when}: ${causeWords[forfeit.cause]}`,
        forfeitAccount(forfeit),
        el('pre', {}, el('code', {}, askCommand(run, course, moves.length, side))),
      ),
  );
}

/** @param {number} id */
function missingReplayCard(id) {
  return card(
    'This game has no replay yet',
    el(
      'p',
      {},
      'Some replays were left out to keep the site small. Whoever has the run’s folder can add this one:',
    ),
    el('pre', {}, el('code', {}, `sungka report DIR --game ${id}`)),
    el('p', { class: 'note' }, el('code', {}, '--replays all'), ' adds every game.'),
  );
}

/** @param {Replay} replay */
function replayKeysNote({ analysis }) {
  return el(
    'p',
    { class: 'note roomy' },
    'Keys: Space plays, ← and → step by move, comma and full stop by shell, Home and End jump, ',
    '+ and − set the speed, M mirrors, C copies the position as a command, F fills the screen.',
    analysis && ' N and P go to the next and the previous costly move.',
  );
}

/** @param {number} other the pair's other game @param {Run['scoring']} scoring */
function otherGameLink(other, scoring) {
  const link = el('a', { href: address(`game/${other}`) }, 'seats swapped');
  return scoring === 'pair' ? el('span', {}, 'scored together with the ', link, ' game') : link;
}

/** @param {Run} run @param {Route} route @param {AbortSignal} leaving @returns {Promise<View | null>} */
async function gameView(run, route, leaving) {
  const [id] = route.numbers;
  const [row, replay] = await Promise.all([loadRow(run, id), loadReplay(run, id)]);
  if (!row || leaving.aborted) return null;
  const title = `Game ${id}`;
  const result = resultWords(run, row);
  const head = pageHead(title, [
    result,
    countOf(row[4], 'move'),
    el('a', { href: address('rules'), title: run.fullRules }, `${run.rules} rules`),
    otherGameLink(id % 2 ? id + 1 : id - 1, run.scoring),
    el('a', { href: address('games', { bot: row[1], against: row[2] }) }, 'all their games'),
  ]);
  if (!replay) return { title, sections: [head, missingReplayCard(id)] };

  const theatre = new Theatre(run, replay, { title, event: titleOf(run), result }, leaving);
  theatre.open(momentIn(route));
  head.classList.add('compact');
  const keys = replayKeysNote(replay);
  return {
    title,
    settled: true,
    sections: [
      head,
      theatre.stage,
      ...forfeitCards(run, replay),
      theatre.rounds,
      theatre.panels,
      keys,
    ],
  };
}
