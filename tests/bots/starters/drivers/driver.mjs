// Reads "RULES|FEN|MOVE|REPLY" lines, and prints the cells, mover and phase that the starter gets.
import process from 'node:process';
import { createInterface } from 'node:readline';

import { Position, parseRules } from '../../../../bots/starters/javascript/sungka.mjs';

createInterface({ input: process.stdin }).on('line', (line) => {
  const [rules, fen, move, reply] = line.split('|');
  const before = Position.parse(parseRules(rules), fen);
  const after = before.phase === 'open' ? before.race(+move, +reply) : before.play(+move);
  const mover = after.phase === 'over' ? [] : [after.mover];
  process.stdout.write(`${[...after.cells, ...mover, after.phase].join(' ')}\n`);
});
