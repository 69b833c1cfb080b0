// How far a team has come: its rating from version to version, and its milestones.
/* exported ratingCard, milestonesCard, milestoneTerms */
'use strict';

/** @param {Team} team */
function ratingCard({ uploads }) {
  const title = 'Rating over time';
  const versions = uploads
    .filter(
      ({ version }, index) => index === uploads.findIndex((first) => first.version === version),
    )
    .filter(({ elo, games }) => elo !== null && games > 0)
    .map(({ version, received, elo, error95 }) => ({
      label: [
        `v${version}`,
        new Date(received).toLocaleDateString(undefined, { day: 'numeric', month: 'short' }),
      ],
      elo: Math.round(elo ?? 0),
      error: Math.round(error95 ?? 0),
    }));
  if (versions.length === 0) {
    return card(title, emptyState('No rating yet', 'Each version gets one with its first games.'));
  }
  const told = versions.map(({ label, elo, error }) => `${label[0]}: ${elo} ± ${error}`).join('; ');
  const box = chartBox(`Elo by version. ${told}`, () => ({
    type: 'bar',
    data: {
      labels: versions.map(({ label }) => label),
      datasets: [
        {
          ...line('Elo', 'accent', []),
          type: 'line',
          data: versions.map(({ elo }) => elo),
          pointRadius: 4,
        },
        {
          label: '95% interval',
          data: /** @type {any[]} */ (versions.map(({ elo, error }) => [elo - error, elo + error])),
          backgroundColor: colour('drawn'),
          borderRadius: 4,
          borderSkipped: false,
          maxBarThickness: 4,
        },
      ],
    },
    options: {
      scales: {
        x: axis('', { grid: { display: false }, ticks: { maxTicksLimit: 6, maxRotation: 0 } }),
        y: axis('Elo', { beginAtZero: false, grace: '5%' }),
      },
    },
  }));
  box.dataset.key = told;
  return card(
    title,
    box,
    note('Each point is a version’s rating now, and its bar is the 95% interval.'),
  );
}

/** @param {Milestone} milestone */
function milestoneTerms({ score, opponent, pairs }) {
  return `Take ${Number((100 * score).toFixed(1))}% of the points against ${opponent}, in ${countOf(pairs, 'pair')} of games.`;
}

/** @param {MilestoneProgress} milestone */
function milestoneItem(milestone) {
  const { name, earned, pending, submission, share } = milestone;
  const state = earned
    ? chip('earned', 'good')
    : pending
      ? chip('being played', 'waiting')
      : chip('not yet');
  return el(
    'li',
    {},
    el(
      'div',
      {},
      el('b', {}, name),
      el('small', {}, milestoneTerms(milestone)),
      submission !== null &&
        share !== null &&
        el('small', {}, `Best try: ${percent(share)}, by `, uploadLink(submission)),
    ),
    state,
  );
}

/** @param {Team} team */
function milestonesCard({ milestones }) {
  return card(
    'Milestones',
    el('ul', { class: 'rows' }, milestones.map(milestoneItem)),
    note(
      'Each on-time version tries them by itself, in hidden games. Once earned, a milestone stays.',
    ),
  );
}
