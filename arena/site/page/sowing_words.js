// A sowing in words, with the reason for what follows it: shell by shell, or as a whole.
/* exported stepWords, sowingWords */
'use strict';

/** @param {Scene} scene @param {number} cell @param {boolean} empty */
function placeWords({ holes }, cell, empty = false) {
  const index = cell % (holes + 1);
  const place = index === holes ? 'store' : `${empty ? 'empty ' : ''}hole ${index + 1}`;
  return `${sideNames[cell > holes ? 1 : 0]}’s ${place}`;
}

/** @param {Scene} scene @param {string} action */
const eventsOf = ({ events }, action) => events.filter((event) => event.action === action);

/** @param {Sowing} sowing */
function captureWords({ side, taken, tookOwn }) {
  const facing = taken > 0 && `${countOf(taken, 'shell')} from the facing hole`;
  const captured = [tookOwn && 'that last shell', facing].filter(Boolean).join(' and ');
  return captured && `${sideNames[side]} captures ${captured}`;
}

/** What follows when the player who is due has no shells, if that is so. @param {Scene} scene */
function noShellsWords(scene) {
  const [pass] = eventsOf(scene, 'pass');
  const sweeps = eventsOf(scene, 'sweep');
  if (!pass && sweeps.length === 0) return '';
  const side = pass?.side ?? 1 - sweeps[0].side;
  const [who, other] = [sideNames[side], sideNames[1 - side]];
  const swept = countOf(sum(sweeps.map(({ count }) => count)), 'shell');
  if (!pass) return `${who} has no shells to move, so ${other} sweeps up ${swept}.`;
  if (scene.settings.ending !== 'solo')
    return `${who} has no shells to move and passes, so it is ${other}’s turn.`;
  return scene.alone
    ? `${other} plays on alone.`
    : `${who} has no shells to move, so ${other} plays the rest of the ${spanOf(scene.settings)} alone.`;
}

/** One event, which is among the scene's latest. @param {Scene} scene @param {TraceEvent} event */
function stepWords(scene, { action, side, cell, count }) {
  const [who, other] = [sideNames[side], sideNames[1 - side]];
  const [place, shells] = [placeWords(scene, cell), countOf(count, 'shell')];
  const sowing = scene.sowings.find((each) => each.side === side);
  if (action === 'pass' || action === 'sweep') return noShellsWords(scene);
  if (!sowing) return '';
  if (action === 'lift') return `${who} lifts ${shells} from hole ${sowing.hole}.`;
  if (action === 'relay')
    return `Relay: the last shell fell among others in ${place}, so ${who} lifts all ${count} and sows on.`;
  if (action === 'capture')
    return `${who} ends in ${placeWords(scene, sowing.cell, true)}, so ${captureWords(sowing)}.`;
  if (place === `${other}’s store`)
    return `${who} plays alone, so a shell for one of ${other}’s holes goes to ${place}.`;
  const skips =
    sowing.justSkipped > 0 ? `skips ${countOf(sowing.justSkipped, 'burnt hole')} and ` : '';
  return `${who} ${skips}drops a shell in ${place}.`;
}

/** @param {Scene} scene @param {Sowing} sowing */
function turnWords(scene, sowing) {
  const { side, hole, relays, gifts, skips, inStore, inEmptyHole, cell } = sowing;
  const [who, other] = [sideNames[side], sideNames[1 - side]];
  const way = [
    `${who} sows hole ${hole}`,
    skips > 0 && `skips ${skips === 1 ? 'a burnt hole' : 'burnt holes'}`,
    relays > 0 && `relays from ${relays === 1 ? 'a hole' : `${relays} holes`} that held shells`,
  ].filter(Boolean);
  const end = inStore ? 'the store' : placeWords(scene, cell, inEmptyHole);
  const handsOver = !['pass', 'sweep', 'round-end'].some((action) => eventsOf(scene, action)[0]);
  const turn = handsOver && (inStore ? `${who} moves again` : `it is ${other}’s turn`);
  const captured = captureWords(sowing);
  const missed = inEmptyHole && end.startsWith(who) && scene.settings.capture !== 'none';
  const outcome = captured
    ? `, so ${captured}`
    : missed && ', but the facing hole has nothing to capture';
  return [
    `${way.join(', ')} and ends in ${end}${outcome || (turn ? `, so ${turn}` : '')}.`,
    outcome && turn && `It is ${other}’s turn.`,
    gifts > 0 &&
      `${other} is out, so ${countOf(gifts, 'shell')} for ${other}’s holes went to ${other}’s store.`,
    gifts === 0 && noShellsWords(scene),
  ];
}

/** Why the engine gave the turn after a race to the player that it did. @param {Scene} scene */
function raceWinnerWords(scene) {
  const [[pass], [sweep]] = [eventsOf(scene, 'pass'), eventsOf(scene, 'sweep')];
  if (!pass && !sweep && eventsOf(scene, 'round-end').length > 0) return '';
  const side = pass?.side ?? (sweep ? 1 - sweep.side : scene.mover);
  const [first, second] = scene.sowings;
  const [due, other] = first.side === side ? [first, second] : [second, first];
  const who = sideNames[side];
  const turn = `so it is ${who}’s turn`;
  if (due.inStore && !other.inStore) return `Only ${who} ends in the store, ${turn}.`;
  return due.drops < other.drops
    ? `${who} finishes sooner, ${turn}.`
    : `They finish together, ${turn}, as the starter.`;
}

/** @param {Scene} scene */
function raceWords(scene) {
  const hands = scene.sowings.map(({ side, hole }) => `${sideNames[side]} from hole ${hole}`);
  const relays = sum(scene.sowings.map((sowing) => sowing.relays));
  return [
    `The race: ${hands.join(', and ')}${relays > 0 ? `, with ${countOf(relays, 'relay')}` : ''}.`,
    ...scene.sowings.map(({ side, taken, tookOwn }) => {
      const count = taken + (tookOwn ? 1 : 0);
      return count > 0 && `${sideNames[side]} ends in an empty hole and captures ${count}.`;
    }),
    raceWinnerWords(scene),
    noShellsWords(scene),
  ];
}

/** The sentences on a scene's sowings, which are complete. @param {Scene} scene */
function sowingWords(scene) {
  const [first, second] = scene.sowings;
  if (!first) return [];
  return second ? raceWords(scene) : turnWords(scene, first);
}
