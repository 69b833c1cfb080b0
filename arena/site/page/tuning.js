// The front page of a tuning run: the values to keep, and each parameter's path.
/* exported tuningCards */
'use strict';

/** @param {Parameter[]} parameters */
function tuningCards(parameters) {
  return [
    card(
      'Tuned values',
      table(
        [
          { head: 'Option', kind: 'strong', cell: ({ name }) => name },
          { head: 'Range', kind: 'num', cell: ({ min, max }) => `${min} to ${max}` },
          { head: 'Start', kind: 'num', cell: ({ start }) => start },
          { head: 'Tuned', kind: 'num strong', cell: ({ tuned }) => tuned },
        ],
        parameters,
      ),
      el(
        'p',
        { class: 'note' },
        'A tuned value is its path’s mean, with later pairs weighing more.',
      ),
    ),
    el(
      'div',
      { class: 'cards' },
      parameters.map(({ name, path, tuned }) =>
        card(name, pathChart(name, path, [{ label: 'tuned', value: Number(tuned), tint: 'won' }])),
      ),
    ),
  ];
}
