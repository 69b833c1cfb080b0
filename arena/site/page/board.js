// Draws a board's shells and hands, and moves them from one state to the next.
/* exported Board */
'use strict';

/** @typedef {{x: number, y: number}} Point */

/** @param {Point} point */
const cssPlace = ({ x, y }, turn = 0, scale = 1) =>
  `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`;

class Board {
  #shape;
  #mirrored;
  #cells;
  #hands;
  #leavers = svg('g');

  /** Where each hand was last. @type {Point[]} */
  #handPlaces = [
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ];

  /** @param {BoardShape} shape @param {boolean} mirrored for clockwise sowing */
  constructor(shape, mirrored) {
    const { holes, upright, width, height, type } = shape;
    this.#shape = shape;
    this.#mirrored = mirrored;
    this.#cells = Array.from({ length: 2 * holes + 2 }, (_, cell) => this.#makeCell(cell));
    this.#hands = ['south', 'north'].map((side) =>
      svg('g', { class: `hand ${side}` }, svg('circle', { r: shape.handRadius }), svg('text')),
    );
    this.node = svg(
      'svg',
      {
        class: 'board',
        role: 'img',
        viewBox: `${-width / 2} ${-height / 2} ${width} ${height}`,
        '--label': `${type.label}px`,
        '--count': `${type.count}px`,
        '--store': `${type.store}px`,
        '--halo': shape.blunt ? 26 : 0,
      },
      boardDefinitions(),
      svg('g', { transform: upright && 'rotate(-90)' }, hull(shape)),
      this.#cells.map(({ pit }) => pit),
      this.#cells.map(({ pile }) => pile),
      this.#cells.map(({ count }) => count),
      this.#leavers,
      this.#hands,
    );
  }

  /**
   * Maps a point in a side's own row, given as for South, to the drawing.
   * @param {number} side @returns {Point}
   */
  #point(side, along = 0, outwards = 0) {
    const x = along * (side ? -1 : 1) * (this.#mirrored ? -1 : 1);
    const y = outwards * (side ? -1 : 1);
    return this.#shape.upright ? { x: y, y: -x } : { x, y };
  }

  /** @param {number} cell */
  #makeCell(cell) {
    const shape = this.#shape;
    const side = cell > shape.holes ? 1 : 0;
    const index = cell % (shape.holes + 1);
    const isStore = index === shape.holes;
    const spots = isStore ? shape.store : holeSpots(shape, index);
    const centre = this.#point(side, ...spots.centre);
    const count = svg('text', {
      class: isStore ? 'count stored' : 'count',
      ...this.#point(side, ...spots.count),
    });
    const pit = svg(
      'g',
      { class: `pit ${side ? 'north' : 'south'}${isStore ? ' store' : ''}` },
      svg('circle', { cx: centre.x, cy: centre.y, r: isStore ? pitRadius.store : pitRadius.hole }),
      svg('path', { class: 'ashes', d: `M${centre.x - 16} ${centre.y - 16}l32 32m0-32l-32 32` }),
      svg(
        'text',
        { class: isStore ? 'label' : 'label number', ...this.#point(side, ...spots.label) },
        isStore ? `${sideNames[side]}’s store` : index + 1,
      ),
    );
    return { centre, isStore, count, pit, pile: svg('g', { class: 'pile' }) };
  }

  /** @param {number} side @param {number} cell @returns {Point} */
  #handPlace(side, cell) {
    const { centre } = this.#cells[cell];
    const offset = this.#point(side, 24, 20);
    return { x: centre.x + offset.x, y: centre.y + offset.y };
  }

  /**
   * Adds or takes shells until the cell has `wanted`.
   * @param {number} cell @param {number} wanted
   * @param {Point | undefined} source where new shells fly from
   * @param {Point | undefined} sink where removed shells fly to
   * @param {KeyframeAnimationOptions} timing
   */
  #pile(cell, wanted, source, sink, timing) {
    const { pile, centre, isStore } = this.#cells[cell];
    for (const shell of [...pile.children].slice(wanted)) {
      shell.remove();
      if (!sink) continue;
      this.#leavers.append(shell);
      shell.animate({ transform: cssPlace(sink, 0, 0.4) }, timing).onfinish = () => shell.remove();
    }
    for (let number = pile.children.length; number < wanted; ++number) {
      const { x, y, turn } = shellSpot(number, cell, isStore);
      const shell = svg('use', { href: '#cowrie' });
      shell.style.transform = cssPlace({ x: centre.x + x, y: centre.y + y }, turn % 360);
      pile.append(shell);
      if (source) shell.animate({ transform: cssPlace(source), offset: 0 }, timing);
    }
  }

  /** @param {BoardState} state @param {TraceEvent} event @returns {[number, Point] | undefined} */
  #arrival(state, { action, side, cell }) {
    const store = storeOf(state, side);
    if (action === 'drop') return [cell, this.#handPlaces[side]];
    if (action === 'capture' || action === 'sweep') return [store, this.#cells[cell].centre];
    return action === 'fill' ? [cell, this.#cells[store].centre] : undefined;
  }

  /**
   * @param {BoardState} state
   * @param {TraceEvent[]} events those that led to it, whose cells are marked
   * @param {number} milliseconds for which to animate them; 0 to jump
   */
  show(state, events, milliseconds) {
    const timing = { duration: milliseconds, easing: 'ease-in-out' };
    const animated = milliseconds > 0 ? events : [];
    const sources = new Map(
      animated.map((event) => this.#arrival(state, event)).filter((to) => !!to),
    );
    const lifts = animated.filter(({ action }) => action === 'lift' || action === 'relay');
    const sinks = new Map(lifts.map(({ side, cell }) => [cell, this.#handPlace(side, cell)]));
    const marks = new Map(
      events
        .filter(({ action }) => ['lift', 'relay', 'drop', 'capture'].includes(action))
        .map(({ action, cell }) => [cell, action]),
    );
    this.#cells.forEach(({ pit, count }, cell) => {
      pit.classList.toggle('burnt', state.burnt[cell]);
      pit.dataset.mark = marks.get(cell) ?? '';
      count.classList.toggle('long', state.shells[cell] > 99 && !this.#shape.blunt);
      count.textContent = state.burnt[cell] ? '' : `${state.shells[cell]}`;
      this.#pile(cell, state.shells[cell], sources.get(cell), sinks.get(cell), timing);
    });
    this.#hands.forEach((node, side) => {
      const hand = state.hands[side];
      const glides = !lifts.some((lift) => lift.side === side);
      node.style.transitionDuration = `${glides ? milliseconds : 0}ms`;
      node.classList.toggle('full', (hand?.count ?? 0) > 0);
      if (!hand) return;
      this.#handPlaces[side] = this.#handPlace(side, hand.cell);
      node.style.transform = cssPlace(this.#handPlaces[side]);
      node.children[1].textContent = `${hand.count}`;
    });
  }
}
