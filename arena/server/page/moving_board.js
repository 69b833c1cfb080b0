// A board that plays moves by itself, with a line of commentary and no controls.
/* exported MovingBoard */
'use strict';

class MovingBoard {
  #course;

  /** @type {BoardBox} */
  #board;

  /** @type {Playback | undefined} */
  #playback;

  caption = el('p', { class: 'caption' });

  /** @param {Replay} replay @param {AbortSignal} leaving @param {() => void} [redrawn] is told of a new drawing */
  constructor(replay, leaving, redrawn) {
    this.#course = new GameCourse(replay, known.contest.rules);
    const redraw = () => {
      this.#board.showMoment(this.#course, this.#playback ?? { move: 0, beat: 0 }, 0);
      redrawn?.();
    };
    this.#board = new BoardBox(this.#course.holes, redraw, leaving);
    this.node = this.#board.node;
    leaving.addEventListener('abort', () => this.#playback?.stop());
  }

  /**
   * Plays from a move to the end, in place of whatever was playing.
   * @param {Replay} replay @param {number} from @param {number} speed 0 jumps to the end
   * @param {() => void} ended
   */
  play(replay, from, speed, ended) {
    this.#playback?.stop();
    const course = (this.#course = new GameCourse(replay, known.contest.rules));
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
  #show(playback, milliseconds) {
    const course = this.#course;
    const { move, beat } = playback;
    this.#board.showMoment(course, playback, milliseconds);
    this.caption.textContent =
      move + beat > 0 ? captionAt(course, playback, true) : sentences(startWords(course));
  }
}
