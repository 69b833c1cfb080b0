// The rules of a run or a contest in plain words, from its settings.
/* exported rulesInWords, pairRules */
'use strict';

/** A heading, its sentences, and the examples that show them. @typedef {[string, (string | false)[], (keyof RuleExamples)[]?]} RuleTopic */

/** @param {RuleSettings} settings */
function boardRules({ holes, shells }) {
  return [
    `South and North each have a row of ${holes} holes and a store. Every hole starts with ${countOf(Number(shells), 'shell')}.`,
    `Each player numbers their own holes from 1 to ${holes}, and hole ${holes} is next to their store.`,
    'To move, lift all the shells from one of your holes and sow them, one in each following place: ' +
      'your holes, your store, your opponent’s holes, and round again. Skip your opponent’s store.',
  ];
}

/** @param {RuleSettings} settings */
function lastShellRules({ relay, capture }) {
  const captured = {
    none: 'your move ends. Nothing is ever captured.',
    opposite:
      'the shells of the facing hole go to your store, and your move ends. Your last shell stays.',
    both: 'it goes to your store with any shells of the facing hole, and your move ends.',
    'both-if-occupied':
      'your move ends. If the facing hole holds shells, they go to your store with your last shell.',
  }[capture];
  const [relays, ends] =
    relay === 'any' ? ['any hole', 'an empty hole'] : ['one of your holes', 'any hole'];
  return [
    'In your store: you move again.',
    `In ${relays} that held shells: lift them all and sow on. This is a relay.`,
    `In an empty hole of yours: ${captured}`,
    `In ${ends} of your opponent’s: your move ends.`,
  ];
}

/** @param {RuleSettings} settings */
function openingRules({ opening, holes, rounds }) {
  const series = rounds !== '1';
  const starter = series ? 'the starter' : 'South';
  const turns = series && 'South is the starter in odd rounds, and North in even ones.';
  if (opening === 'alternate') return [turns, `${series ? 'The starter' : 'South'} moves first.`];
  return [
    turns,
    opening === 'fixed'
      ? `Nobody chooses the first move: both players sow from their hole ${holes}.`
      : 'Both players choose a hole, and neither sees the other’s choice.',
    `They sow at the same time, shell for shell, with ${starter} just ahead. This is the race.`,
    'If only one of them ends in their store, that player moves next. ' +
      `Otherwise it is the one who finished sooner, or ${starter} if they finished together.`,
  ];
}

/** @param {RuleSettings} settings */
function endingRules(settings) {
  const { ending } = settings;
  const span = spanOf(settings);
  const due = 'If it is your turn and your holes are empty,';
  if (ending === 'sweep') {
    return [
      `${due} your opponent puts the shells of their own holes in their store, and the ${span} ends.`,
    ];
  }
  return [
    ending === 'pass'
      ? `${due} you pass. You play again once shells are sown into your holes.`
      : `${due} your opponent plays the rest of the ${span} alone. Each shell that would drop in one ` +
        'of your holes goes to your store instead, and if it is the last shell, the move ends.',
    `The ${span} ends when all the shells are in the stores.`,
  ];
}

/** @param {RuleSettings} settings */
function winningRules({ series, rounds, shells, holes }) {
  if (rounds === '1') {
    return [
      'Whoever has more shells in their store wins. Equal stores are a draw.',
      series === 'surplus' &&
        'The margin is the winner’s surplus: their shells beyond half of all.',
    ];
  }
  if (series === 'surplus') {
    return [
      `A game has ${rounds} rounds, each from a full board.`,
      'In each round, the shells that you store beyond half of all are your surplus.',
      'The larger total surplus wins. Equal totals are a draw.',
    ];
  }
  return [
    `After a round, fill your holes from your store, ${shells} to a hole, from hole ${holes} downwards. The rest stays in your store.`,
    series === 'burn'
      ? 'A hole that you cannot fill is burnt for that round, and all sowing skips it.'
      : 'A hole that you cannot fill starts empty, and is still in play.',
    `The game ends after round ${rounds}, or sooner if a player cannot fill one hole.`,
    'Whoever then has more shells in their store wins. Equal stores are a draw.',
  ];
}

/** @param {string} rules in full form @returns {RuleTopic[]} */
function rulesInWords(rules) {
  const settings = settingsOf(rules);
  return [
    ['The board and a move', boardRules(settings), ['sowing']],
    ['Where your last shell lands', lastShellRules(settings), ['extraTurn', 'relay', 'capture']],
    ['The opening', openingRules(settings), ['race']],
    ['Running out of shells', endingRules(settings), ['noShells']],
    ['Winning', winningRules(settings), ['newRound']],
  ];
}

/** @param {Run['openings']} openings @param {Run['scoring']} scoring @returns {RuleTopic} */
function pairRules(openings, scoring) {
  return [
    'Games between bots',
    [
      'Games come in pairs from one position, with the seats swapped.',
      openings !== 'start' &&
        `That position is a set opening, ${openingSources[openings]}. So a game starts part-way, and its stores may already hold shells.`,
      scoring === 'pair' &&
        'The margins of a pair’s two games are added, and the pair counts as one win, draw or loss.',
      'A bot forfeits the game if it moves too late, plays an illegal move, crashes or goes over a limit.',
    ],
  ];
}
