// Where a board's parts lie. A small board gives more of its room to the numbers, to keep them legible.
/* exported pitRadius, holeSpots, boardShape, shapeToFit */
'use strict';

/** In the drawing's units, as are all lengths here but those named as pixels. */
const holePitch = 100;
const pitRadius = { hole: 43, store: 78 };

/** Text is drawn at no less than this, which leaves a little over 11 for rounding. */
const leastTextPixels = 11.5;

/** The size of the labels: on a large board, the most on a pointed one, and the most on any. */
const labelSizes = { least: 19, pointed: 28, most: 76 };

/** How far along South's row, and how far out from the middle. @typedef {[number, number]} Spot */
/** @typedef {{centre: Spot, count: Spot, label: Spot}} PitSpots */
/** @typedef {ReturnType<typeof boardShape>} BoardShape */

/**
 * A blunt board has no room for the boat's points, and has each store's count on its shells.
 * @param {number} holes @param {boolean} upright with South on the right @param {number} label its size
 */
function boardShape(holes, upright, label = labelSizes.least, blunt = false) {
  const count = Math.max(25, label);
  const type = { label, count, store: blunt ? Math.max(62, label) : 36 };
  // Text is never turned, so an upright board needs room for the width of two digits.
  const across = upright ? 1.4 : 1.15;
  const band = Math.max(46, across * count + 8);
  const halfBeam = 100 + band;
  const labelRow = halfBeam + 8 + (across * label) / 2;
  const rowEnd = (holes * holePitch) / 2;
  const tip = rowEnd + (blunt ? 190 : 292);
  const end = tip + (blunt ? 4 : 28);
  const storeAt = rowEnd + 86;
  const halfName = 3.8 * label;
  const nameAt = upright ? end + 0.7 * label : Math.max(storeAt, rowEnd + 0.4 * label + halfName);
  const length = 2 * Math.max(end, nameAt + (upright ? 0.7 * label : halfName));
  const breadth = 2 * labelRow + across * label + 4;
  /** @type {PitSpots} */
  const store = {
    centre: [storeAt, 0],
    count: [storeAt + (blunt ? 0 : 113), 0],
    label: [nameAt, upright ? 0 : labelRow],
  };
  return {
    holes,
    upright,
    blunt,
    type,
    store,
    tip,
    halfBeam,
    labelRow,
    countRow: 93 + band / 2,
    waist: rowEnd - 40,
    handRadius: Math.max(25, 0.8 * count),
    width: upright ? breadth : length,
    height: upright ? length : breadth,
  };
}

/** @param {BoardShape} shape @param {number} index from 0 @returns {PitSpots} */
function holeSpots({ holes, countRow, labelRow }, index) {
  const along = (index - (holes - 1) / 2) * holePitch;
  return { centre: [along, 50], count: [along, countRow], label: [along, labelRow] };
}

/**
 * The shape with the smallest text that is still legible in a box of this size.
 * @param {number} holes @param {boolean} upright @param {{width: number, height: number}} pixels
 */
function shapeToFit(holes, upright, pixels) {
  /** @param {BoardShape} shape */
  const isLegible = ({ type, width, height }) =>
    type.label * Math.min(pixels.width / width, pixels.height / height) >= leastTextPixels;
  for (const blunt of [false, true]) {
    const most = blunt ? labelSizes.most : labelSizes.pointed;
    for (let label = labelSizes.least; label <= most; ++label) {
      const shape = boardShape(holes, upright, label, blunt);
      if (isLegible(shape)) return shape;
    }
  }
  return boardShape(holes, upright, labelSizes.most, true);
}
