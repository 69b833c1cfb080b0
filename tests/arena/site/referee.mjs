// A second reading of the rules, which says why things happen. The captions are held to it, and it
// is held to the engine's positions.

export class Referee {
  constructor(rules, fen) {
    this.rules = Object.fromEntries(rules.split(',').map((setting) => setting.split('=')));
    const [board, mover, phase, round, lead] = fen.split(' ');
    this.cells = board.split(/[,/]/).map((cell) => (cell === 'x' ? null : Number(cell)));
    this.holes = Number(this.rules.holes);
    this.mover = 'sn'.indexOf(mover);
    this.phase = phase;
    this.round = Number(round);
    this.lead = Number(lead);
    this.choice = 0;
  }

  store = (side) => side * (this.holes + 1) + this.holes;
  owner = (cell) => (cell > this.holes ? 1 : 0);
  row = (side) => this.cells.slice(this.store(side) - this.holes, this.store(side));
  isOut = (side) => !this.row(side).some(Boolean);

  fen() {
    const rows = [0, 1].map(
      (side) => `${this.row(side).map((cell) => cell ?? 'x')}/${this.cells[this.store(side)]}`,
    );
    return `${rows.join('/')} ${'sn'[this.mover] ?? '-'} ${this.phase} ${this.round} ${this.lead}`;
  }

  /** Plays a move, and gives the facts of each round that it touches. */
  play(hole) {
    const side = this.mover;
    if (this.phase === 'open' && !this.choice) {
      [this.choice, this.mover] = [hole, 1 - side];
      return [{ choice: { side, hole } }];
    }
    const holes = side === 0 ? [hole, this.choice] : [this.choice, hole];
    const parts = [this.choice ? this.race(holes) : this.turn(hole)];
    this.choice = 0;
    while (this.settle(parts.at(-1))) parts.push(this.setUp());
    return parts;
  }

  take(cell) {
    const shells = this.cells[cell] ?? 0;
    if (shells) this.cells[cell] = 0;
    return shells;
  }

  lift(side, hole) {
    const cell = side * (this.holes + 1) + hole - 1;
    const counts = { ticks: 0, relays: 0, gifts: 0, skips: 0, facing: 0, own: 0 };
    return { side, hole, cell, shells: this.take(cell), inStore: false, ...counts };
  }

  drop(hand) {
    const { cells, rules } = this;
    const [mine, theirs] = [this.store(hand.side), this.store(1 - hand.side)];
    const isGift = () => this.phase === 'solo' && this.owner(hand.cell) !== hand.side;
    do {
      hand.cell = (hand.cell + 1) % cells.length;
      if (cells[hand.cell] === null && !isGift()) ++hand.skips;
    } while (hand.cell === theirs || cells[hand.cell] === null);
    hand.last = isGift() ? theirs : hand.cell;
    hand.gifts += Number(isGift());
    hand.inStore = hand.last === mine;
    hand.empty = ++cells[hand.last] === 1 && !hand.inStore && !isGift();
    ++hand.ticks;
    if (--hand.shells > 0 || hand.inStore || isGift()) return;
    const isOwn = this.owner(hand.cell) === hand.side;
    const facing = 2 * this.holes - hand.cell;
    if (!hand.empty && (isOwn || rules.relay === 'any')) {
      hand.shells = this.take(hand.cell);
      ++hand.relays;
    } else if (hand.empty && isOwn && rules.capture !== 'none') {
      hand.facing = this.take(facing);
      if (rules.capture === 'both' || (rules.capture !== 'opposite' && hand.facing))
        hand.own = this.take(hand.cell);
      hand.missed = hand.facing + hand.own === 0;
      cells[mine] += hand.facing + hand.own;
    }
  }

  turn(hole) {
    const hand = this.lift(this.mover, hole);
    while (hand.shells > 0) this.drop(hand);
    if (!hand.inStore) this.mover = 1 - hand.side;
    return { hand, alone: this.phase === 'solo' };
  }

  race(holes) {
    const starter = (this.round + 1) % 2;
    const hands = [starter, 1 - starter].map((side) => this.lift(side, holes[side]));
    this.phase = 'play';
    while (hands.some(({ shells }) => shells > 0))
      for (const hand of hands) if (hand.shells > 0) this.drop(hand);
    const [first, second] = hands;
    let [why, due] = ['together', first];
    if (first.ticks !== second.ticks)
      [why, due] = ['sooner', first.ticks < second.ticks ? first : second];
    if (first.inStore !== second.inStore) [why, due] = ['store', first.inStore ? first : second];
    this.mover = due.side;
    return { hands, why, due: due.side };
  }

  /** Notes passes, sweeps and a round's end in `facts`. Returns whether a new round follows. */
  settle(facts) {
    const { cells, rules } = this;
    const other = 1 - this.mover;
    if (this.isOut(this.mover) && !this.isOut(other)) {
      facts.out = this.mover;
      this.mover = other;
      if (rules.ending === 'solo') this.phase = 'solo';
      if (rules.ending === 'sweep') {
        const first = this.store(other) - this.holes;
        facts.swept = this.row(other).reduce((sum, _, index) => sum + this.take(first + index), 0);
        cells[this.store(other)] += facts.swept;
      }
    }
    facts.next = this.mover;
    if (!this.isOut(this.mover)) return false;
    const stores = [0, 1].map((side) => cells[this.store(side)]);
    if (rules.series === 'surplus') this.lead += (stores[0] - stores[1]) / 2;
    const poor =
      rules.series === 'surplus' ? -1 : stores.findIndex((count) => count < rules.shells);
    const isLast = this.round === Number(rules.rounds);
    facts.end = { round: this.round, stores, lead: this.lead, poor, isLast };
    if (!isLast && poor < 0) return true;
    [this.mover, this.phase] = [-1, 'over'];
    return false;
  }

  setUp() {
    const { holes, rules } = this;
    const shells = Number(rules.shells);
    const unfilled = [];
    this.cells = [0, 1].flatMap((side) => {
      const owned = rules.series === 'surplus' ? holes * shells : this.cells[this.store(side)];
      const filled = Math.min(holes, Math.floor(owned / shells));
      unfilled.push(holes - filled);
      const bare = Array(holes - filled).fill(rules.series === 'burn' ? null : 0);
      return [...bare, ...Array(filled).fill(shells), owned - filled * shells];
    });
    this.mover = this.round++ % 2;
    this.phase = rules.opening === 'simultaneous' ? 'open' : 'play';
    const race = rules.opening === 'fixed' && this.race([holes, holes]);
    return { round: this.round, unfilled, ...race };
  }
}
