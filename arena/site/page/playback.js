// The place in a replay, and the timer that advances it.
/* exported Playback, playbackSpeeds */
'use strict';

const playbackSpeeds = [0.25, 0.5, 1, 2, 4, 8, 16];

/** Milliseconds at normal speed. */
const pace = { shell: 260, event: 800, betweenMoves: 1200, betweenRounds: 3000 };

/** @param {Beat} beat */
function lengthOf(beat) {
  if (beat.length > 0 && beat.every(({ action }) => action === 'drop')) return pace.shell;
  return beat.some(({ action }) => ['lift', 'relay', 'sweep'].includes(action))
    ? 2 * pace.shell
    : pace.event;
}

class Playback {
  move = 0;
  beat = 0;
  playing = false;
  speed = playbackSpeeds.find((speed) => `${speed}` === preference('speed')) ?? 1;

  #course;
  #changed;
  #timer = 0;

  /**
   * @param {GameCourse} course
   * @param {(milliseconds: number) => void} changed is told how long a step may be animated
   */
  constructor(course, changed) {
    this.#course = course;
    this.#changed = changed;
  }

  get atEnd() {
    return this.move === this.#course.length;
  }

  /** Stops playback and goes to that moment, or the nearest. @param {number} move */
  seek(move, beat = 0) {
    this.stop();
    Object.assign(this, this.#course.moment(move, beat));
    this.#changed(0);
  }

  /** The beats at which a round ends inside this move. Steps by move stop there too. @param {number} move */
  #roundEndsIn(move) {
    return this.#course.roundEnds
      .filter((end) => end.move === move && end.beat > 0)
      .map(({ beat }) => beat);
  }

  previousMove() {
    const [move, before] = this.beat > 0 ? [this.move, this.beat] : [this.move - 1, Infinity];
    const earlier = this.#roundEndsIn(move).filter((beat) => beat < before);
    this.seek(move, earlier.at(-1));
  }

  nextMove() {
    this.seek(this.move, this.#roundEndsIn(this.move).find((beat) => beat > this.beat) ?? Infinity);
  }

  previousBeat() {
    if (this.beat > 0) this.seek(this.move, this.beat - 1);
    else if (this.move > 0) this.seek(this.move - 1, this.#course.beats(this.move - 1).length - 1);
  }

  nextBeat() {
    this.stop();
    if (!this.atEnd) this.#advance();
  }

  toggle() {
    if (this.playing) return this.seek(this.move, this.beat);
    if (this.atEnd) this.seek(0);
    this.playing = !this.atEnd;
    if (this.playing) this.#play();
  }

  stop() {
    clearTimeout(this.#timer);
    this.playing = false;
  }

  /** @param {number | undefined} speed */
  setSpeed(speed) {
    this.speed = speed ?? this.speed;
    setPreference('speed', `${this.speed}`);
    this.#changed(0);
  }

  #play() {
    const wait = this.#advance() + this.#timeToRead() / this.speed;
    if (this.playing) this.#timer = setTimeout(() => this.#play(), wait);
  }

  #timeToRead() {
    if (this.beat === 0) return pace.betweenMoves;
    const ends = this.#roundEndsIn(this.move);
    return ends.includes(this.beat) || ends.includes(this.beat - 1) ? pace.betweenRounds : 0;
  }

  /** Shows the next beat, and returns the time that it takes. */
  #advance() {
    const beats = this.#course.beats(this.move);
    const milliseconds = lengthOf(beats[this.beat]) / this.speed;
    if (++this.beat === beats.length) [this.move, this.beat] = [this.move + 1, 0];
    if (this.atEnd) this.playing = false;
    this.#changed(0.85 * milliseconds);
    return milliseconds;
  }
}
