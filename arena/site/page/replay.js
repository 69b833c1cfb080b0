// One game's page.
/* exported gameView, replayKeysNote */
'use strict';

const narrowScreen = matchMedia('(width < 640px)');
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Joins the board, the panels and the controls to one Playback. */
class Theatre {
  #run;
  #course;
  #result;
  #playback;
  #board;
  #players;
  #graph;
  #moves;
  #controls;
  #analysis;
  #mirrored = preference('mirrored') === 'true';
  #caption = el('p', { class: 'caption' });
  #round = el('span', { class: 'round' });
  #address = location.hash;
  #addressTimer = 0;

  /** @param {Run} run @param {Replay} replay @param {string} result @param {AbortSignal} leaving */
  constructor(run, replay, result, leaving) {
    const course = new GameCourse(replay);
    const playback = new Playback(course, (milliseconds) => this.#show(milliseconds));
    this.#run = run;
    this.#course = course;
    this.#result = result;
    this.#playback = playback;
    this.#board = this.#makeBoard();
    this.#players = [0, 1].map((side) => playerPanel(run, course, side));
    this.#graph = scoreGraph(run, course, playback);
    this.#moves = moveList(course, playback, run);
    this.#analysis =
      replay.analysis &&
      analysisPanel(course, replay.analysis, playback, this.#moves.node, leaving);
    this.#controls = replayControls(
      playback,
      course.length,
      {
        mirror: () => this.#mirror(),
        copy: () => this.#copyPosition(),
        enlarge: () =>
          document.fullscreenElement ? document.exitFullscreen() : this.stage.requestFullscreen(),
      },
      leaving,
    );
    this.stage = el(
      'section',
      { class: 'card theatre' },
      this.#players[1].node,
      this.#board.node,
      this.#players[0].node,
      el('div', { class: 'commentary' }, this.#round, this.#caption),
      this.#controls.node,
      this.#analysis?.node,
    );
    this.panels = el('div', { class: 'cards' }, this.#graph.node, this.#moves.node);

    narrowScreen.addEventListener('change', () => this.#redraw(), { signal: leaving });
    leaving.addEventListener('abort', () => {
      playback.stop();
      clearTimeout(this.#addressTimer);
    });
  }

  /** @param {number} move */
  open(move) {
    this.#playback.seek(move);
  }

  #makeBoard() {
    return new Board(storeOf(this.#course.board(0), 0), this.#mirrored, narrowScreen.matches);
  }

  #redraw() {
    const old = this.#board.node;
    this.#board = this.#makeBoard();
    old.replaceWith(this.#board.node);
    this.#show(0);
  }

  #mirror() {
    this.#mirrored = !this.#mirrored;
    setPreference('mirrored', `${this.#mirrored}`);
    this.#redraw();
  }

  async #copyPosition() {
    const position = this.#course.position(this.#playback.move);
    try {
      await navigator.clipboard.writeText(position);
    } catch {
      // A host without HTTPS gets no clipboard, but may still copy a selection.
      getSelection()?.selectAllChildren(this.#moves.position);
      if (!document.execCommand('copy')) return;
    }
    this.#caption.textContent = `Copied ${position}`;
  }

  /** @param {number} milliseconds */
  #show(milliseconds) {
    const course = this.#course;
    const { move, beat, playing } = this.#playback;
    const made = beat > 0 ? move + 1 : move;
    const beats = made > 0 ? course.beats(made - 1) : [];
    const latest = beats.at(beat - 1) ?? [];
    if (beat > 0 || milliseconds > 0) {
      const state = course.board(made - 1, beat || beats.length);
      this.#board.show(state, latest, reducedMotion.matches ? 0 : milliseconds);
    } else {
      const chosen = beats[0]?.filter(({ action }) => action === 'lift');
      this.#board.show(course.board(move), chosen ?? [], 0);
    }
    this.#board.node.ariaLabel = `The board: ${course.position(move)}`;

    const { mover, round, lead } = course.state(move);
    const racing = latest.length === 2 && beat > 0;
    this.#players.forEach((player, side) => player.update(made, racing || side === mover));
    this.#round.textContent =
      this.#run.rounds === 1
        ? ''
        : `Round ${round} of ${this.#run.rounds}${lead === 0 ? '' : ` · South ${signed(lead)}`}`;
    this.#caption.ariaLive = playing ? 'off' : 'polite';
    this.#caption.replaceChildren(...this.#commentary(latest));
    this.#graph.update();
    this.#moves.update(made);
    this.#analysis?.update(this.#board.node);
    this.#controls.update(this.#mirrored);
    this.#keepAddress();
  }

  /** @param {Beat} latest */
  #commentary(latest) {
    const course = this.#course;
    const { move, beat, atEnd, playing } = this.#playback;
    if (beat > 0) {
      // A sentence for each shell would be too quick to read.
      const sowing = playing && latest.every(({ action }) => action === 'drop');
      return [sowing ? this.#caption.textContent : beatWords(course.board(move), latest)];
    }
    const { mover, phase } = course.state(move);
    const told =
      move > 0
        ? moveWords(course, move - 1)
        : phase === 'open'
          ? 'Each player chooses a hole unseen, and then they race.'
          : `${sideNames[mover]} is to move.`;
    return atEnd ? [`${told} `, el('b', {}, `${this.#result}.`)] : [told];
  }

  /** Updates the address after a delay, because browsers limit how often it may change. */
  #keepAddress() {
    const { id } = this.#course.replay;
    const { move } = this.#playback;
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => {
      if (location.hash !== this.#address) return; // the reader has just followed a link
      this.#address = address(move > 0 ? `game/${id}/${move}` : `game/${id}`);
      history.replaceState(null, '', this.#address);
    }, 150);
  }
}

/** @param {Run} run @param {Replay} replay */
function forfeitCards(run, replay) {
  const { forfeits, bots, moves } = replay;
  return forfeits.map(
    (forfeit, side) =>
      forfeit &&
      card(
        `${run.bots[bots[side]].name} forfeited after ${countOf(moves.length, 'move')}: ${causeWords[forfeit.cause]}`,
        forfeitAccount(forfeit),
        el('pre', {}, el('code', {}, askCommand(run, new GameCourse(replay), moves.length, side))),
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
    '+ and − set the speed, M mirrors, C copies the position, F fills the screen.',
    analysis && ' N and P go to the next and the previous costly move.',
  );
}

/** @param {Run} run @param {Route} route @param {AbortSignal} leaving @returns {Promise<View | null>} */
async function gameView(run, { numbers: [id, move] }, leaving) {
  const [row, replay] = await Promise.all([loadRow(run, id), loadReplay(run, id)]);
  if (!row || leaving.aborted) return null;
  const title = `Game ${id}`;
  const result = resultWords(run, row);
  const head = pageHead(title, [
    result,
    countOf(row[4], 'move'),
    el('span', { title: run.fullRules }, `${run.rules} rules`),
    el('a', { href: address(`game/${id % 2 ? id + 1 : id - 1}`) }, 'seats swapped'),
    el('a', { href: address('games', { bot: row[1], against: row[2] }) }, 'all their games'),
  ]);
  if (!replay) return { title, sections: [head, missingReplayCard(id)] };

  const theatre = new Theatre(run, replay, result, leaving);
  theatre.open(Math.floor(move) || 0);
  head.classList.add('compact');
  const keys = replayKeysNote(replay);
  return {
    title,
    settled: true,
    sections: [head, theatre.stage, ...forfeitCards(run, replay), theatre.panels, keys],
  };
}
