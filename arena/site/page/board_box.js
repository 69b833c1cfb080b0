// A board that fills the box which the styles give it, and lies as the screen does.
/* exported BoardBox */
'use strict';

const portraitScreen = matchMedia('(orientation: portrait)');
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

class BoardBox {
  #shape;
  #board;
  #redrawn;
  mirrored = preference('mirrored') === 'true';

  /**
   * @param {number} holes
   * @param {() => void} redrawn is told when the box has a new board, which is empty until shown
   * @param {AbortSignal} leaving
   */
  constructor(holes, redrawn, leaving) {
    this.#redrawn = redrawn;
    this.#shape = boardShape(holes, portraitScreen.matches);
    this.#board = new Board(this.#shape, this.mirrored);
    this.node = el('div', { class: 'board-box', '--holes': holes }, this.#board.node);
    const observer = new ResizeObserver(() => this.#fit());
    observer.observe(this.node);
    portraitScreen.addEventListener('change', () => this.#fit(), { signal: leaving });
    leaving.addEventListener('abort', () => observer.disconnect());
  }

  #fit() {
    const box = this.node.getBoundingClientRect();
    const shape = shapeToFit(this.#shape.holes, portraitScreen.matches, box);
    if (JSON.stringify(shape) === JSON.stringify(this.#shape)) return;
    this.#shape = shape;
    this.#redraw();
  }

  #redraw() {
    this.#board = new Board(this.#shape, this.mirrored);
    this.node.replaceChildren(this.#board.node);
    this.#redrawn();
  }

  mirror() {
    this.mirrored = !this.mirrored;
    setPreference('mirrored', `${this.mirrored}`);
    this.#redraw();
  }

  /** @param {BoardState} state @param {TraceEvent[]} marked @param {string} label */
  show(state, marked, label, milliseconds = 0) {
    this.#board.show(state, marked, reducedMotion.matches ? 0 : milliseconds);
    this.#board.node.ariaLabel = label;
  }

  /**
   * A whole move has the hole that was played marked, and a beat the cells that it changed.
   * @param {GameCourse} course @param {Moment} moment @param {number} milliseconds 0 to jump
   */
  showMoment(course, moment, milliseconds) {
    const { made, beats } = course.shown(moment);
    const label = `The board: ${course.position(moment.move)}`;
    if (moment.beat > 0 || milliseconds > 0) {
      this.show(course.board(made - 1, beats.length), beats.at(-1) ?? [], label, milliseconds);
    } else {
      const sameRound = !beats.some(([event]) => event?.action === 'new-round');
      this.show(course.board(made), (sameRound && beats[0]) || [], label);
    }
  }
}
