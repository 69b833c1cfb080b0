// The shapes of the board: the boat, a cowrie, and how cowries lie in a pit.
/* exported boardDefinitions, hull, shellSpot */
'use strict';

/** @param {string[]} colours */
function evenStops(colours) {
  return colours.map((tone, index) =>
    svg('stop', { offset: index / (colours.length - 1), 'stop-color': tone }),
  );
}

function boardDefinitions() {
  return svg(
    'defs',
    {},
    svg(
      'linearGradient',
      { id: 'wood', x2: 0, y2: 1 },
      evenStops(['#96592a', '#a86a34', '#9a5c2b', '#8a4f24', '#74401c']),
    ),
    svg(
      'radialGradient',
      { id: 'hollow', cy: 0.62, r: 0.62 },
      evenStops(['#5d3417', '#562f15', '#48260f', '#2a1407']),
    ),
    svg(
      'radialGradient',
      { id: 'nacre', cx: 0.4, cy: 0.35, r: 0.75 },
      evenStops(['#fffdf6', '#f8ecd2', '#d8bb8a']),
    ),
    svg(
      'g',
      { id: 'cowrie' },
      svg('path', {
        d: 'M0-12C5-12 8.5-4 8.5 2S5 12 0 12-8.5 8-8.5 2-5-12 0-12z',
        fill: 'url(#nacre)',
        stroke: '#2a140799',
        'stroke-width': 0.8,
      }),
      svg('path', {
        d: 'M0-9Q1.5 0 0 9.5M-1-4.5h3M-1.2-1h4M-1.2 2.5h4M-1.2 6h3.4',
        fill: 'none',
        stroke: '#8d6437',
        'stroke-width': 1.1,
        'stroke-linecap': 'round',
      }),
    ),
  );
}

/** The boat, lying across, with its middle at the origin. @param {BoardShape} shape */
function hull({ waist, tip, halfBeam, blunt }) {
  /** @param {number} beam @param {number} end */
  const outline = (beam, end) => {
    const [shoulder, bow, flare] = blunt
      ? [end - 70, end, beam * 0.6]
      : [waist + 200, end - 100, beam * 0.2];
    return (
      `M${-waist} ${-beam}H${waist}C${shoulder} ${-beam} ${bow} ${-flare} ${end} 0` +
      `C${bow} ${flare} ${shoulder} ${beam} ${waist} ${beam}H${-waist}` +
      `C${-shoulder} ${beam} ${-bow} ${flare} ${-end} 0C${-bow} ${-flare} ${-shoulder} ${-beam} ${-waist} ${-beam}z`
    );
  };
  const scrolls = [1, -1].map((end) =>
    svg(
      'g',
      { transform: `scale(${end}) translate(${tip + 3} 0)` },
      svg('circle', { class: 'timber', r: 21 }),
      svg('path', {
        class: 'carving',
        d: 'M-13 0a13 13 0 0 1 26 0 10 10 0 0 1-20 0 7 7 0 0 1 14 0 4 4 0 0 1-8 0',
      }),
    ),
  );
  return [
    svg('path', { class: 'timber', d: outline(halfBeam, tip) }),
    svg('path', { class: 'carving', d: outline(halfBeam - 9, tip - (blunt ? 9 : 14)) }),
    ...(blunt ? [] : scrolls),
  ];
}

/**
 * Where the shell of this number lies, from the pit's centre. They spiral outwards and then pile
 * up, so that adding one never moves the others.
 * @param {number} number @param {number} cell @param {boolean} inStore
 */
function shellSpot(number, cell, inStore) {
  const goldenAngle = Math.PI * (3 - Math.sqrt(5));
  const [inLayer, spacing] = inStore ? [42, 10] : [9, 10.4];
  const distance = spacing * Math.sqrt((number % inLayer) + 0.4);
  const angle = number * goldenAngle + cell * 1.3;
  return {
    x: distance * Math.cos(angle),
    y: distance * Math.sin(angle),
    turn: (angle * 180) / Math.PI + ((number * 37 + cell * 11) % 70) - 35,
  };
}
