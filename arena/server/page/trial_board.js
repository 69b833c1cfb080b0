// A game to try the rules in. The server plays each move, so the page holds no rules.
/* exported TrialBoard, readBoard */
'use strict';

/** @param {number[]} moves @returns {Promise<BoardAnswer>} */
const readBoard = (moves) => getJson(`api/board?moves=${moves.join('+')}`);

class TrialBoard {
  #game;
  #leaving;
  #board;

  /** The side that moves at random, or none. */
  #random = 'north';
  #speed = 2;

  /** While a move is asked for or shown, no other is taken. */
  #moving = false;
  #requests = 0;
  #prompt = el('p', { class: 'prompt', role: 'status' });
  #holes = el('div', { class: 'holes', role: 'group', 'aria-label': 'Holes' });

  /** @param {BoardAnswer} game @param {AbortSignal} leaving */
  constructor(game, leaving) {
    this.#game = game;
    this.#leaving = leaving;
    this.#board = new MovingBoard(game.replay, leaving, () => this.#draw());
    this.#board.node.addEventListener('click', (event) => this.#clickPit(event));
    const { node, caption } = this.#board;
    this.node = el(
      'section',
      { class: 'card trial' },
      node,
      caption,
      this.#prompt,
      this.#holes,
      this.#toolbar(),
    );
    this.#board.play(game.replay, 0, 0, () => this.#settle());
  }

  #toolbar() {
    /** @type {[string, string][]} */
    const sides = [
      ['north', 'South vs random'],
      ['south', 'North vs random'],
      ['', 'both sides'],
    ];
    /** @type {[number, string][]} */
    const speeds = [
      [1, 'slow'],
      [2, 'normal'],
      [6, 'fast'],
      [0, 'instant'],
    ];
    return el(
      'div',
      { class: 'toolbar' },
      choice('You play', sides, this.#random, (side) => {
        this.#random = side;
        if (!this.#moving) this.#settle();
      }),
      choice('Sowing', speeds, `${this.#speed}`, (speed) => (this.#speed = Number(speed))),
      actionButton('Take back', () => this.#takeBack()),
      actionButton('New game', () => this.#goTo([])),
    );
  }

  #pits() {
    return [...this.#board.node.querySelectorAll('.pit:not(.store)')];
  }

  /** @param {Event} event */
  #clickPit({ target }) {
    const pit = target instanceof Element && target.closest('.pit.legal');
    if (pit) this.#choose(Number(pit.querySelector('.number')?.textContent));
  }

  /** @param {number} hole */
  #choose(hole) {
    if (!this.#moving) this.#goTo([...this.#game.replay.moves, hole]);
  }

  /** Goes back to the reader's own last choice. */
  #takeBack() {
    const course = new GameCourse(this.#game.replay, known.contest.rules);
    let move = course.length - 1;
    while (move >= 0 && sideNames[course.state(move).mover].toLowerCase() === this.#random) --move;
    if (move >= 0) this.#goTo(course.replay.moves.slice(0, move));
  }

  /** @param {number[]} moves */
  async #goTo(moves) {
    const request = ++this.#requests;
    const from = this.#game.replay.moves.length;
    this.#moving = true;
    this.#draw();
    try {
      const game = await readBoard(moves);
      if (request !== this.#requests || this.#leaving.aborted) return;
      this.#game = game;
      this.#board.play(game.replay, from, moves.length > from ? this.#speed : 0, () => {
        if (request === this.#requests) this.#settle();
      });
    } catch (error) {
      toast(messageOf(error), true);
      this.#moving = false;
      this.#draw();
    }
  }

  #settle() {
    const { over, mover, legal } = this.#game;
    this.#moving = false;
    if (!over && mover === this.#random)
      this.#choose(legal[Math.floor(Math.random() * legal.length)]);
    else this.#draw();
  }

  #promptText() {
    const { over, mover, replay } = this.#game;
    const margin = replay.margin ?? 0;
    if (this.#moving) return 'Sowing…';
    if (!over) return `${mover === 'south' ? 'South' : 'North'} to move: choose a hole.`;
    if (margin === 0) return 'The game is drawn.';
    return `${sideNames[margin > 0 ? 0 : 1]} wins by ${countOf(Math.abs(margin), 'shell')}.`;
  }

  #draw() {
    const { mover, legal } = this.#game;
    const pits = this.#pits();
    const count = pits.length / 2;
    const open = this.#moving ? [] : legal;
    pits.forEach((pit, index) =>
      pit.classList.toggle('legal', pit.matches(`.${mover}`) && open.includes((index % count) + 1)),
    );
    const buttons = Array.from({ length: count }, (_, index) =>
      actionButton(index + 1, () => this.#choose(index + 1), {
        'aria-label': `Hole ${index + 1}`,
        'aria-disabled': !open.includes(index + 1),
      }),
    );
    this.#holes.className = `holes ${mover ?? ''}`;
    patchChildren(this.#holes, buttons);
    this.#prompt.textContent = this.#promptText();
  }
}
