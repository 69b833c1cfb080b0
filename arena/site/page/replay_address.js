// A replay's address: #/game/12/30 is after move 30, and #/game/12/30/4 is 4 steps into that move.
/* exported momentAddress, momentIn, AddressKeeper */
'use strict';

/** @param {number} id @param {Moment} moment */
function momentAddress(id, { move, beat }) {
  if (beat > 0) return address(`game/${id}/${move + 1}/${beat}`);
  return address(move > 0 ? `game/${id}/${move}` : `game/${id}`);
}

/** @param {Route} route @returns {Moment} */
function momentIn({ numbers }) {
  const [, made, step] = [0, 1, 2].map((index) => Math.floor(numbers[index]) || 0);
  return step > 0 ? { move: made - 1, beat: step } : { move: made, beat: 0 };
}

/**
 * Browsers refuse an address that changes too often: Safari has allowed as few as 100 changes in 30
 * seconds. So changes keep to one in `interval` milliseconds, but may run ahead by a few. Steps
 * during play may run ahead least, which leaves room for each new move to be named at once.
 */
const addressPace = { interval: 400, ahead: 20, aheadForSteps: 10 };

class AddressKeeper {
  /** When the changes so far would have ended, had none run ahead. The limit is the tab's. */
  static #paidUntil = 0;

  #id;
  #written = location.hash;
  #made = 0;
  #timer = 0;

  /** @param {number} id @param {AbortSignal} leaving */
  constructor(id, leaving) {
    this.#id = id;
    leaving.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  /** @param {Playback} playback */
  follow(playback) {
    clearTimeout(this.#timer);
    const wanted = momentAddress(this.#id, playback);
    // If the address is not the one written here, the reader has just followed a link.
    if (wanted === this.#written || location.hash !== this.#written) return;

    const { interval, ahead, aheadForSteps } = addressPace;
    const made = playback.move + Math.sign(playback.beat);
    const isStep = playback.playing && made === this.#made;
    const now = performance.now();
    const wait = AddressKeeper.#paidUntil - now - interval * (isStep ? aheadForSteps : ahead);
    if (wait > 0) {
      this.#timer = setTimeout(() => this.follow(playback), wait);
      return;
    }
    AddressKeeper.#paidUntil = Math.max(AddressKeeper.#paidUntil, now) + interval;
    [this.#written, this.#made] = [wanted, made];
    history.replaceState(null, '', wanted);
  }
}
