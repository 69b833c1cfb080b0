// The smallest bot.
/** @type {string[]} */
let row = [];
require('readline')
  .createInterface({ input: process.stdin })
  .on('line', (line) => {
    const [command, , board, mover] = line.split(' ');
    if (command === 'quit') process.exit(0);
    if (command === 'ugi') console.log('ugiok');
    if (command === 'isready') console.log('readyok');
    if (command === 'position') row = board.split('/')[mover === 's' ? 0 : 2].split(',');
    if (command === 'go') console.log(`bestmove ${row.findIndex((cell) => +cell > 0) + 1}`);
  });
