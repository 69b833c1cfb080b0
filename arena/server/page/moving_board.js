// A board that plays moves by itself, with a line of commentary and no controls.
/* exported MovingBoard */
'use strict';

class MovingBoard {
  #course;
  #board;

  /** @type {Playback | undefined} */
  #playback;

  node = el('div', { class: 'moving-board' });
  caption = el('p', { class: 'caption' });

  /** @param {Replay} replay @param {AbortSignal} leaving */
  constructor(replay, leaving) {
    this.#course = new GameCourse(replay);
    this.#board = this.#makeBoard();
    const turn = () => {
      this.#board = this.#makeBoard();
      this.#board.show(this.#course.board(this.#playback?.move ?? 0), [], 0);
    };
    narrowScreen.addEventListener('change', turn, { signal: leaving });
    leaving.addEventListener('abort', () => this.#playback?.stop());
  }

  #makeBoard() {
    const holes = storeOf(this.#course.board(0), 0);
    const board = new Board(holes, preference('mirrored') === 'true', narrowScreen.matches);
    this.node.replaceChildren(board.node);
    return board;
  }

  /**
   * Plays from a move to the end, in place of whatever was playing.
   * @param {Replay} replay @param {number} from @param {number} speed 0 jumps to the end
   * @param {() => void} ended
   */
  play(replay, from, speed, ended) {
    this.#playback?.stop();
    const course = (this.#course = new GameCourse(replay));
    const playback = new Playback(course, (milliseconds) => {
      this.#show(playback, milliseconds);
      if (playback.atEnd) ended();
    });
    this.#playback = playback;
    playback.speed = speed;
    playback.seek(speed > 0 ? from : course.length);
    if (!playback.atEnd) playback.toggle();
  }

  /** @param {Playback} playback @param {number} milliseconds */
  #show({ move, beat }, milliseconds) {
    const course = this.#course;
    const made = beat > 0 ? move + 1 : move;
    const latest = (milliseconds > 0 && course.beats(made - 1).at(beat - 1)) || [];
    this.#board.show(course.board(move, beat), latest, reducedMotion.matches ? 0 : milliseconds);
    this.#board.node.ariaLabel = `The board: ${course.position(move)}`;
    if (beat === 0) this.caption.textContent = move > 0 ? moveWords(course, move - 1) : '';
    else if (latest.some(({ action }) => action !== 'drop')) {
      this.caption.textContent = beatWords(course.board(move), latest);
    }
  }
}
