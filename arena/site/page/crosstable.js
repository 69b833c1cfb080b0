// Every bot against every other. Each cell leads to its games.
/* exported crosstableView */
'use strict';

/** A larger field is shown in blocks, because n bots need n × n cells. */
const crosstableBlock = 40;

/** @param {Run} run @param {number} bot @param {number} against @param {HeadToHead} [met] */
function crossCell(run, bot, against, met) {
  const score = met?.score ?? null;
  if (!met || score === null) return el('td', { class: bot === against && 'self' });
  const results = met.results.join('–');
  const told = `${run.bots[bot].name} against ${run.bots[against].name}: ${percent(score)}, ${results}`;
  return el(
    'td',
    {},
    el(
      'a',
      {
        href: address('games', { bot, against }),
        title: told,
        'aria-label': told,
        '--tint': `var(--${tintOf(score - 0.5)})`,
        '--strength': `${100 * Math.abs(score - 0.5)}%`,
      },
      el('b', {}, percent(score)),
      el('small', {}, results),
    ),
  );
}

/** @param {Run} run @param {Route} route @returns {View} */
function crosstableView(run, { query }) {
  const ranked = run.ranking.map((bot, index) => ({ bot, number: index + 1 }));
  const blocks = [];
  for (let first = 0; first < ranked.length; first += crosstableBlock) {
    blocks.push(ranked.slice(first, first + crosstableBlock));
  }
  const rows = blocks[Number(query.rows)] ?? blocks[0] ?? [];
  const columns = blocks[Number(query.columns)] ?? blocks[0] ?? [];
  /** @type {[number, string][]} */
  const ranges = blocks.map((block, index) => [
    index,
    `${block[0].number}–${block.at(-1)?.number}`,
  ]);
  /** @param {string} label @param {string} key */
  const blockChoice = (label, key) =>
    choice(label, ranges, query[key], (value) => {
      location.hash = address('crosstable', { ...query, [key]: value });
    });

  const crowded = ranked.length > 10;
  const grid = el(
    'table',
    { class: crowded ? 'crosstable crowded' : 'crosstable' },
    el(
      'thead',
      {},
      el(
        'tr',
        {},
        el('td'),
        columns.map(({ bot }) =>
          el(
            'th',
            { scope: 'col' },
            el('span', { class: 'bot-name' }, breakable(run.bots[bot].name)),
          ),
        ),
      ),
    ),
    el(
      'tbody',
      {},
      rows.map(({ bot }) => {
        const meetings = meetingsOf(run, bot);
        return el(
          'tr',
          {},
          el(
            'th',
            { scope: 'row' },
            el(
              'div',
              {},
              el('span', { class: 'number' }, run.bots[bot].line.place),
              botLink(run, bot),
            ),
          ),
          columns.map((column) => crossCell(run, bot, column.bot, meetings.get(column.bot))),
        );
      }),
    ),
  );
  return {
    title: 'Crosstable',
    sections: [
      pageHead('Crosstable', [
        'each row’s score against each column',
        run.scoring === 'pair' ? 'W–D–L counts pairs' : null,
        'a cell leads to its games',
      ]),
      blocks.length > 1 &&
        el(
          'div',
          { class: 'toolbar' },
          blockChoice('Rows', 'rows'),
          blockChoice('Columns', 'columns'),
        ),
      card('', el('div', { class: 'scroll' }, grid)),
    ],
  };
}
