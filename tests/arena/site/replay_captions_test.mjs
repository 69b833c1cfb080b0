// Every caption of many games, claim by claim. The words need no browser, so this runs without one.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import vm from 'node:vm';

import { gamesOf, inScratch, play } from './arena.mjs';
import { Referee } from './referee.mjs';

const sides = ['South', 'North'];
const settings = {
  opening: ['simultaneous', 'fixed', 'alternate'],
  relay: ['own', 'any'],
  capture: ['none', 'opposite', 'both', 'both-if-occupied'],
  ending: ['solo', 'pass', 'sweep'],
  series: ['refill', 'burn', 'surplus'],
};
const boards = [
  'holes=4,shells=3,rounds=3',
  'holes=3,shells=1,rounds=6',
  'holes=3,shells=4,rounds=9',
  'holes=6,shells=4,rounds=2',
];
const everyVariant = Object.entries(settings).reduce(
  (variants, [key, values]) =>
    variants.flatMap((rules) => values.map((value) => `${rules},${key}=${value}`)),
  ['jaques'],
);
const variants = everyVariant.filter((_, index) => process.env.ALL_RULES || index % 11 === 0);

/** The run and its replays, and the page's scripts that put them into words. */
function loadSite(name) {
  const read = (file) => fs.readFileSync(inScratch(name, 'site', `${file}.js`), 'utf8');
  const data = (file) => JSON.parse(read(`data/${file}`).replace(/^[^=]*=|;\s*$/g, ''));
  const scripts = ['words', 'trace', 'sowings', 'sowing_words', 'round_words', 'commentary'];
  const words = vm.compileFunction(
    `${scripts.map(read).join('\n')}; return { GameCourse, captionAt };`,
  )();
  const chunk = data('replays-0');
  return { run: data('run'), replays: chunk.items, ...words };
}

const some = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Each of these gives the phrases that a caption must have, by the kind of claim. */
function turnClaims({ hand, out, end, next, alone }, { holes }) {
  const [who, other] = [sides[hand.side], sides[1 - hand.side]];
  const number = (hand.last % (holes + 1)) + 1;
  const pit = number > holes ? 'store' : `${hand.empty ? 'empty ' : ''}hole ${number}`;
  const facing = hand.facing > 0 && `${some(hand.facing, 'shell')} from the facing hole`;
  const captured = [hand.own > 0 && 'that last shell', facing].filter(Boolean).join(' and ');
  return {
    sowing: `${who} sows hole ${hand.hole}`,
    skip:
      hand.skips > 0 &&
      hand.gifts === 0 &&
      `skips ${hand.skips > 1 ? 'burnt holes' : 'a burnt hole'}`,
    relay:
      hand.relays > 0 &&
      `relays from ${hand.relays > 1 ? `${hand.relays} holes` : 'a hole'} that held`,
    landing: `ends in ${hand.inStore ? 'the store' : `${sides[hand.last > holes ? 1 : 0]}’s ${pit}`}`,
    capture: captured && `so ${who} captures ${captured}.`,
    miss: hand.missed && 'nothing to capture',
    again: hand.inStore && out === undefined && !end && `the store, so ${who} moves again`,
    turn: !hand.inStore && out === undefined && !end && `is ${sides[next]}’s turn`,
    gift:
      hand.gifts > 0 &&
      `${some(hand.gifts, 'shell')} for ${other}’s holes went to ${other}’s store`,
    stillAlone: alone && out !== undefined && hand.gifts === 0 && `${who} plays on alone`,
  };
}

function raceClaims({ hands, why, due, out, end }) {
  const relays = hands[0].relays + hands[1].relays;
  const reasons = {
    store: `Only ${sides[due]} ends in the store`,
    sooner: `${sides[due]} finishes sooner`,
    together: 'They finish together',
  };
  return {
    race: `The race: ${hands.map(({ side, hole }) => `${sides[side]} from hole ${hole}`).join(', and ')}`,
    raceRelay: relays > 0 && `with ${some(relays, 'relay')}.`,
    raceCapture: hands
      .filter(({ facing, own }) => facing + own > 0)
      .map(
        ({ side, facing, own }) =>
          `${sides[side]} ends in an empty hole and captures ${facing + own}.`,
      )
      .join(' '),
    [why]: (!end || out !== undefined) && `${reasons[why]}, so it is ${sides[due]}’s turn`,
  };
}

function roundClaims({ out, swept, alone, end, round, unfilled, hands, next }, { rules }, isOver) {
  const bare = (unfilled ?? []).map((count, side) => {
    const fate = `${count === 1 ? 'is' : 'are'} ${rules.series === 'burn' ? 'burnt' : 'left empty'}`;
    return count > 0 && `${sides[side]} cannot fill ${some(count, 'hole')}, which ${fate}.`;
  });
  const outcome = {
    sweep: `, so ${sides[1 - out]} sweeps up ${some(swept, 'shell')}`,
    pass: ` and passes, so it is ${sides[1 - out]}’s turn`,
    solo: `, so ${sides[1 - out]} plays the rest of the round alone`,
  }[rules.ending];
  const lead = end?.lead
    ? `${sides[end.lead > 0 ? 0 : 1]} leads by ${Math.abs(end.lead)}`
    : 'level';
  return {
    [rules.ending]: out !== undefined && !alone && `${sides[out]} has no shells to move${outcome}`,
    result: end && `Round ${end.round} ends with South ${end.stores[0]}, North ${end.stores[1]}`,
    surplus: end && rules.series === 'surplus' && `(total surplus: ${lead})`,
    last: isOver && end.isLast && 'It was the last round',
    poor: isOver && !end.isLast && `${sides[end.poor]} has too few shells to fill a hole`,
    [rules.series === 'burn' ? 'burnt' : 'unfilled']: !end && bare.find(Boolean),
    starter: round && !hands && rules.opening === 'alternate' && `${sides[next]} starts this round`,
  };
}

/** What a caption may say only if the referee does. */
const telltales = {
  relay: /relays from/,
  raceRelay: /with \d+ relay/,
  capture: /so \w+ captures/,
  raceCapture: /and captures/,
  miss: /nothing to capture/,
  again: /moves again/,
  gift: /went to/,
  stillAlone: /plays on alone/,
  sweep: /sweeps/,
  pass: /passes/,
  solo: /plays the rest/,
  store: /Only/,
  sooner: /sooner/,
  together: /together/,
  last: /last round/,
  poor: /too few/,
  burnt: /(is|are) burnt/,
  unfilled: /left empty/,
};

const seen = new Set();

function checkCaption(caption, facts, referee, isOver) {
  const { choice, hand, hands } = facts;
  const claims = {
    choice: choice && `${sides[choice.side]} chooses hole ${choice.hole}`,
    ...(hand && turnClaims(facts, referee)),
    ...(hands && raceClaims(facts)),
    ...roundClaims(facts, referee, isOver),
  };
  for (const [kind, phrase] of Object.entries(claims)) {
    if (!phrase) continue;
    assert.ok(caption.includes(phrase), `“${caption}” lacks “${phrase}”`);
    seen.add(kind);
  }
  for (const [kind, pattern] of Object.entries(telltales))
    if (!claims[kind]) assert.doesNotMatch(caption, pattern);
  if (hand?.skips === 0) assert.doesNotMatch(caption, /skips/);
}

function checkGame({ run, GameCourse, captionAt }, replay, game) {
  const course = new GameCourse(replay, run.fullRules);
  const referee = new Referee(run.fullRules, game.start);
  game.moves.forEach((hole, move) => {
    const parts = referee.play(hole);
    assert.equal(referee.fen(), game.plies[move + 1]?.fen ?? game.final);
    const stops = course.roundEnds.filter((end) => end.move === move && end.beat > 0);
    assert.equal(stops.length + 1, parts.length);
    [...stops, { move: move + 1, beat: 0 }].forEach((moment, index) => {
      const isOver = referee.phase === 'over' && moment.beat === 0;
      checkCaption(captionAt(course, moment), parts[index], referee, isOver);
      const round = parts[index].end?.round ?? referee.round;
      assert.equal(course.standing(moment).round, round);
    });
    for (let beat = 1; beat < course.beats(move).length; ++beat) {
      for (const playing of [false, true])
        assert.match(
          captionAt(course, { move, beat }, playing),
          /^(?!.*(undefined|false|NaN))[A-Z].*\.$/,
        );
    }
  });
}

variants.forEach((variant, index) => {
  const rules = `${variant},${boards[(index + Math.floor(index / 9)) % boards.length]}`;
  test(`the captions are true under ${rules}`, () => {
    const name = `captions-${index}`;
    play(name, `match random random --pairs 3 --concurrency 1 --openings start --rules ${rules}`);
    const site = loadSite(name);
    gamesOf(name).forEach((game, number) => checkGame(site, site.replays[number], game));
  });
});

test('those games had every kind of claim', () => {
  const kinds = [...Object.keys(telltales), 'choice', 'skip', 'turn', 'surplus', 'starter'];
  assert.deepEqual(
    kinds.filter((kind) => !seen.has(kind)),
    [],
  );
});
