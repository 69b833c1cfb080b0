// For a projector: the ladder's newest games play one after another, beside the standings.
/* exported watchView */
'use strict';

const watchSpeed = 4;
const pauseBetweenGames = 4000;

class LiveGames {
  #leaving;

  /** @type {MovingBoard | undefined} */
  #board;
  #shown = 0;
  #timer = 0;
  node = el('section', { class: 'card live-game' });

  /** @param {AbortSignal} leaving */
  constructor(leaving) {
    this.#leaving = leaving;
    leaving.addEventListener('abort', () => clearTimeout(this.#timer));
    this.node.append(
      emptyState('Waiting for a game', 'It will play here as soon as there is one.'),
    );
  }

  /** The newest game, or on a quiet ladder an earlier one. @returns {Promise<ServedGame | null>} */
  async #pick() {
    /** @type {GameList} */
    const { games } = await getJson(apiUrl('games'));
    if (games.length === 0) return null;
    const { id } =
      games[0].id > this.#shown ? games[0] : games[Math.floor(Math.random() * games.length)];
    this.#shown = Math.max(this.#shown, id);
    return getJson(apiUrl(`games/${id}/replay`));
  }

  #later() {
    this.#timer = setTimeout(() => this.next(), pauseBetweenGames);
  }

  async next() {
    // The page's own poll says so if the server cannot be reached.
    const game = document.hidden ? null : await this.#pick().catch(() => null);
    if (this.#leaving.aborted) return;
    if (!game) return this.#later();
    const board = (this.#board ??= new MovingBoard(game.replay, this.#leaving));
    const [south, north] = sideNames.map((side, index) =>
      el(
        'p',
        { class: `side ${side.toLowerCase()}` },
        el('span', { class: 'seat' }, side),
        aliasLink(game.bots[index].name),
      ),
    );
    const link = el('a', { href: address(`game/${game.id}`) }, `Game ${game.id}`);
    const links = note(link, ' · ', el('a', { href: address('rules') }, 'Rules'));
    this.node.replaceChildren(north, board.node, south, board.caption, links);
    board.play(game.replay, 0, watchSpeed, () => {
      board.caption.replaceChildren(el('b', {}, `${servedResult(game)}.`));
      this.#later();
    });
  }
}

/** @param {Visit} visit @returns {Promise<View>} */
async function watchView(visit) {
  const games = new LiveGames(visit.leaving);
  const [feed] = await Promise.all([visit.watch(readStandings), games.next()]);
  const standings = feed.region(({ standings: rows }) => {
    const { deadline } = known.contest;
    return card(
      'Standings',
      rows.length > 0 ? briefStandings(rows.slice(0, 12)) : emptyState('No bot is in play yet'),
      deadline && !hasPassed(deadline) && note('Deadline: ', countdown(deadline)),
    );
  });
  const stage = el('div', { class: 'watch' });
  const { button } = fullScreenSwitch(stage, visit.leaving);
  const title = el('p', { class: 'titles' }, el('span', {}, `${contestTitle()} · Live`));
  stage.append(
    el('div', { class: 'billing' }, el('h1', {}, 'Live'), title, button),
    games.node,
    standings,
  );
  return { title: 'Live', sections: [stage] };
}
