// The rules of one round of sungka.

export const SOUTH = 0;
export const NORTH = 1;
export const BURNT = -1;

/** @typedef {{relay: string, capture: string, ending: string}} Rules */
/** @typedef {{player: number, cell: number, shells: number, drops: number}} Hand */

/**
 * @param {string} text what the arena sends: "holes=7,shells=7,opening=simultaneous,relay=own,..."
 * @returns {Rules}
 */
export function parseRules(text) {
  const settings = Object.fromEntries(text.split(",").map((setting) => setting.split("=")));
  return { relay: "own", capture: "none", ending: "solo", ...settings };
}

/** `play` and `race` return a new position, and leave this one as it is. */
export class Position {
  /**
   * @param {Rules} rules
   * @param {number[]} cells in sowing order: South's holes and store, then North's holes and store
   * @param {number} mover
   * @param {string} phase "open", "play", "solo" or "over"
   * @param {number} starter the player who drops first in the opening race
   */
  constructor(rules, cells, mover, phase, starter) {
    this.rules = rules;
    this.holes = cells.length / 2 - 1;
    this.cells = cells;
    this.mover = mover;
    this.phase = phase;
    this.starter = starter;
  }

  /**
   * @param {Rules} rules
   * @param {string} fen as in "7,7,7,7,7,7,7/0/7,7,7,7,7,7,7/0 s open 1 0"
   */
  static parse(rules, fen) {
    const [board, mover, phase = "play", round = "1"] = fen.split(" ");
    const cells = board.split(/[,/]/).map((cell) => (cell === "x" ? BURNT : Number(cell)));
    const starter = Number(round) % 2 === 1 ? SOUTH : NORTH;
    return new Position(rules, cells, mover === "n" ? NORTH : SOUTH, phase, starter);
  }

  /** The position in the form that `parse` reads, without the round and the lead. */
  fen() {
    const cells = this.cells.map((cell) => (cell === BURNT ? "x" : cell));
    const sides = [SOUTH, NORTH].map((player) => {
      const store = this.storeCell(player);
      return `${cells.slice(this.cell(player, 1), store).join(",")}/${cells[store]}`;
    });
    return `${sides.join("/")} ${this.phase === "over" ? "-" : "sn"[this.mover]} ${this.phase}`;
  }

  /**
   * @param {number} player
   * @param {number} hole counts from 1, towards its owner's store
   */
  cell(player, hole) {
    return player * (this.holes + 1) + hole - 1;
  }

  /** @param {number} player */
  storeCell(player) {
    return this.cell(player, this.holes + 1);
  }

  /** @param {number} player */
  margin(player) {
    return this.cells[this.storeCell(player)] - this.cells[this.storeCell(1 - player)];
  }

  legalMoves(player = this.mover) {
    const moves = [];
    for (let hole = 1; hole <= this.holes; hole++) {
      if (this.cells[this.cell(player, hole)] > 0) moves.push(hole);
    }
    return moves;
  }

  /**
   * Plays a move. After an extra turn or a pass by the opponent, the mover is unchanged.
   * @param {number} move
   */
  play(move) {
    const after = new Position(this.rules, [...this.cells], this.mover, this.phase, this.starter);
    const hand = after.#lift(this.mover, move);
    while (hand.shells > 0) after.#drop(hand);
    if (!this.#inStore(hand)) after.mover = 1 - this.mover;
    after.#settle();
    return after;
  }

  /**
   * Plays phase "open": both players pick up shells, then take turns to drop one each.
   * @param {number} moversChoice
   * @param {number} othersChoice
   */
  race(moversChoice, othersChoice) {
    const after = new Position(this.rules, [...this.cells], this.mover, "play", this.starter);
    let first = after.#lift(this.mover, moversChoice);
    let second = after.#lift(1 - this.mover, othersChoice);
    if (this.mover !== this.starter) [first, second] = [second, first];
    while (first.shells > 0 || second.shells > 0) {
      if (first.shells > 0) after.#drop(first);
      if (second.shells > 0) after.#drop(second);
    }
    // Who moves next: the only player who ended in their store, or else the one who finished
    // first, or else the starter.
    const onlyOneInStore = this.#inStore(first) !== this.#inStore(second);
    const secondIsDue = onlyOneInStore ? this.#inStore(second) : second.drops < first.drops;
    after.mover = secondIsDue ? second.player : first.player;
    after.#settle();
    return after;
  }

  /** @param {Hand} hand */
  #inStore(hand) {
    return hand.cell === this.storeCell(hand.player);
  }

  /** @param {number} cell */
  #take(cell) {
    const shells = Math.max(this.cells[cell], 0);
    this.cells[cell] -= shells;
    return shells;
  }

  /**
   * @param {number} player
   * @param {number} hole
   * @returns {Hand}
   */
  #lift(player, hole) {
    const cell = this.cell(player, hole);
    return { player, cell, shells: this.#take(cell), drops: 0 };
  }

  /** @param {Hand} hand */
  #drop(hand) {
    const { cells, rules } = this;
    const othersStore = this.storeCell(1 - hand.player);
    do {
      hand.cell = (hand.cell + 1) % cells.length;
    } while (hand.cell === othersStore || cells[hand.cell] === BURNT);
    hand.shells--;
    hand.drops++;
    const own = Math.floor(hand.cell / (this.holes + 1)) === hand.player;
    if (this.phase === "solo" && !own) {
      cells[othersStore]++; // this shell goes to the opponent's store
      return;
    }
    cells[hand.cell]++;
    if (hand.shells > 0 || this.#inStore(hand)) return;
    if (cells[hand.cell] > 1) {
      if (own || rules.relay === "any") hand.shells = this.#take(hand.cell);
    } else if (own && rules.capture !== "none") {
      const facing = 2 * this.holes - hand.cell;
      if (rules.capture === "both-if-occupied" && cells[facing] <= 0) return;
      cells[this.storeCell(hand.player)] += this.#take(facing);
      if (rules.capture !== "opposite") cells[this.storeCell(hand.player)] += this.#take(hand.cell);
    }
  }

  /** Passes, or ends the round, if the mover has no shells. */
  #settle() {
    if (this.legalMoves().length > 0) return;
    this.mover = 1 - this.mover;
    if (this.rules.ending === "sweep") {
      for (const hole of this.legalMoves()) {
        this.cells[this.storeCell(this.mover)] += this.#take(this.cell(this.mover, hole));
      }
    }
    if (this.legalMoves().length === 0) {
      this.phase = "over";
    } else if (this.rules.ending === "solo") {
      this.phase = "solo";
    }
  }
}
