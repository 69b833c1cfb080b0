// The front page of a tuning run: the values to keep, and each parameter's path.
/* exported tuningCards */
'use strict';

/** @param {string} label @param {string} text */
function lineToPaste(label, text) {
  const code = el('code', {}, text);
  const copy = async () => {
    await copyText(text, code);
    getSelection()?.selectAllChildren(code);
  };
  const button = el('button', { click: copy, 'aria-label': `Copy: ${label}` }, 'Copy');
  return el('div', { class: 'paste' }, el('span', {}, label), code, button);
}

/** @param {Tuning} tuning */
function pasteCard(tuning) {
  return card(
    'Lines to paste',
    lineToPaste('After the bot, on a command line', tuning.arguments),
    lineToPaste('In its [[bot]] table', tuning.toml),
    el(
      'p',
      { class: 'note' },
      tuning.hasOtherOptions && 'Keep the bot’s other options too, which a site never shows. ',
      'Confirm the values with ',
      el('code', {}, 'sungka sprt'),
      '.',
    ),
  );
}

/** @param {Tuning} tuning */
function tuningCards(tuning) {
  const { parameters } = tuning;
  return [
    card(
      'Tuned values',
      table(
        [
          {
            head: 'Option',
            cell: ({ name }) => el('span', { class: 'bot-name' }, breakable(name)),
          },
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
    pasteCard(tuning),
    el(
      'div',
      { class: 'cards' },
      parameters.map(({ name, path, tuned }) =>
        card(name, pathChart(name, path, [{ label: 'tuned', value: Number(tuned), tint: 'won' }])),
      ),
    ),
  ];
}
