// One game: the results site's replay, with the reader's own log beside it.
/* exported servedGameView, servedResult */
'use strict';

/** As much of a `Run` as the replay reads. @param {ServedGame} game */
function runOf({ id, bots }) {
  const { rules, short_rules, rounds, largest_margin } = known.contest;
  return /** @type {Run} */ ({
    contest: true,
    rules: short_rules,
    fullRules: rules,
    rounds,
    largestMargin: largest_margin,
    bots: bots.map(({ name, house, limits, clock }) => ({
      name,
      house,
      limits,
      clock,
      address: gamesAddress(name, gameNumbers(id).final),
    })),
  });
}

/** @param {ServedGame} game */
function servedResult(game) {
  const { margin, moves, forfeits } = game.replay;
  const ending = forfeits.find((forfeit) => forfeit)?.cause ?? 'normal';
  return resultWords(runOf(game), [game.id, 0, 1, margin, moves.length, ending, 0, 1]);
}

/** @param {ServedGame} game @param {number} side */
async function logCard({ id, bots }, side) {
  const title = `Log of ${bots[side].name} (${sideNames[side]})`;
  const url = apiUrl(`games/${id}/log`, { side: sideNames[side].toLowerCase() });
  try {
    const log = await getText(url);
    if (log) return card(title, textBlock(title, log));
    return card(
      title,
      emptyState('It printed nothing', 'What a bot writes to standard error appears here.'),
    );
  } catch (error) {
    return card(title, emptyState('The log cannot be shown', messageOf(error)));
  }
}

/** @param {number} id */
function gameTitle(id) {
  const { final, game } = gameNumbers(id);
  return final ? `Final ${final}, game ${game}` : `Game ${game}`;
}

/** @param {ServedGame} game */
function gameHead(game) {
  const kind = {
    ladder: 'Ladder',
    practice: 'Practice, unrated',
    milestone: 'Milestone',
    final: '', // the title says so
  };
  const players = game.bots.map(({ name, version, submission }) => {
    const text = version === null ? name : `${name} v${version}`;
    return submission === null ? text : el('a', { href: address(`upload/${submission}`) }, text);
  });
  const head = pageHead(gameTitle(game.id), [
    kind[game.kind],
    el('span', {}, players[0], ' against ', players[1]),
    servedResult(game),
    shortTime(game.time),
    game.other !== null && otherGameLink(game.other, game.scoring),
  ]);
  head.classList.add('compact');
  return head;
}

/**
 * Adds the analysis to the replay if there is one, and otherwise offers it.
 * @param {Visit} visit @param {ServedGame} game
 */
async function analysisOffer(visit, game) {
  const url = apiUrl(`games/${game.id}/analysis`);
  /** @returns {Promise<{finished: boolean, analysis: Replay['analysis'] | null} | null>} */
  const read = () => orAbsent(getJson(url));
  let state = await read();
  if (state?.finished) {
    game.replay.analysis = state.analysis ?? undefined;
    return !state.analysis && callout('', el('p', {}, 'The judge could not analyse this game.'));
  }
  const feed = await visit.watch(async () => {
    if (state) state = await read();
    if (state?.finished && !visit.leaving.aborted) dispatchEvent(new Event('remake'));
  });
  const request = async () => {
    await send('POST', url);
    state = { finished: false, analysis: null };
    feed.redraw();
  };
  return feed.region(() =>
    state
      ? callout(
          'waiting',
          el(
            'p',
            { role: 'status' },
            'The judge is going through this game. Its findings will appear here.',
          ),
        )
      : callout(
          '',
          el(
            'p',
            {},
            'A strong bot can judge your bot’s moves, and show which ones cost the most.',
          ),
          actionButton('Analyse this game', request),
        ),
  );
}

/** @param {Visit} visit @returns {Promise<View>} */
async function servedGameView(visit) {
  const [id] = visit.route.numbers;
  /** @type {ServedGame} */
  const game = await getJson(apiUrl(`games/${id}/replay`));
  const [offer, ...logs] = await Promise.all([
    game.analysis_offered && analysisOffer(visit, game),
    ...game.own.map((side) => logCard(game, side)),
  ]);
  visit.leaving.throwIfAborted();
  const run = runOf(game);
  const billing = { title: gameTitle(id), event: contestTitle(), result: servedResult(game) };
  const theatre = new Theatre(run, game.replay, billing, visit.leaving);
  theatre.open(momentIn(visit.route));
  const stage =
    logs.length === 0
      ? theatre.stage
      : el('div', { class: 'beside' }, theatre.stage, el('div', { class: 'logs' }, logs));
  return {
    title: gameTitle(id),
    sections: [
      gameHead(game),
      stage,
      ...forfeitCards(run, game.replay),
      offer,
      theatre.rounds,
      theatre.panels,
      replayKeysNote(game.replay),
    ],
  };
}
