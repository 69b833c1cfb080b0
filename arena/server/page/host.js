// The host's first page: who needs attention, the queue and the machine. Also the log of acts.
/* exported hostPages, hostHead, readOverview, overviewView, actsView, hostUploadButtons */
'use strict';

const hostPages = [
  ['host', 'Overview'],
  ['teams', 'Teams'],
  ['finals', 'Final and grades'],
  ['acts', 'Log'],
];

/** @returns {Promise<Overview>} */
const readOverview = () => getJson(apiUrl('host/overview'));

/** @param {string} page */
function hostHead(page) {
  const links = hostPages.map(([name, label]) =>
    el('a', { href: address(name), 'aria-current': name === page && 'page' }, label),
  );
  return el(
    'div',
    { class: 'spread' },
    pageHead('Host'),
    el('nav', { 'aria-label': 'The host’s pages' }, links),
  );
}

/** @param {Upload} upload */
function hostUploadButtons({ id, status, team, delay }) {
  const url = apiUrl(`host/submissions/${id}`);
  const reject = () =>
    ask(
      `Reject upload ${id} of ${team}?`,
      [
        'It is not checked, and a final no longer waits for it.',
        field('The reason, which the team sees', el('input', { name: 'reason', required: true })),
      ],
      'Reject',
      ({ reason }) => send('PUT', url, { status: 'rejected', reason }),
    );
  return [
    // A held upload is tried again and again, and the button must not blink with that.
    (status === 'queued' || delay) && actionButton('Reject', reject),
    status === 'rejected' &&
      actionButton('Check it again', () => send('PUT', url, { status: 'queued' })),
  ];
}

/** @param {Overview} overview */
function attentionTiles(overview) {
  const tiles = ['', 'absent', 'silent', 'rejected', 'copies'].map((show) => {
    const count = teamsShown(overview, show).length;
    return el(
      'a',
      { class: `card tile${show && count > 0 ? ' marked' : ''}`, href: address('teams', { show }) },
      el('b', {}, grouped(count)),
      el('span', {}, teamFilters[show].label),
    );
  });
  return el('div', { class: 'tiles' }, tiles);
}

/** @param {Upload[]} queue */
function queueCard(queue) {
  const shown = queue.slice(0, 20);
  if (shown.length === 0)
    return card('The queue', emptyState('Nothing is waiting', 'Every upload has its verdict.'));
  return card(
    'The queue',
    table(
      [
        { head: 'Upload', cell: ({ id }) => uploadLink(id) },
        { head: 'Team', kind: 'wraps', cell: ({ team }) => teamLink(team) },
        { head: 'Received', kind: 'quiet roomy', cell: ({ received }) => shortTime(received) },
        { head: 'Status', kind: 'wraps', cell: (upload) => [...statusChips(upload), upload.delay] },
      ],
      shown,
    ),
    queue.length > shown.length && note(`And ${queue.length - shown.length} more.`),
  );
}

/** @param {Overview['health']} health */
function healthCard(health) {
  return card(
    'The machine',
    figures([
      ['Free disk', sizeText(health.disk_free)],
      ['Load', explained(health.load.toFixed(1), `on ${countOf(health.cores, 'core')}`)],
      ['Server’s memory', sizeText(health.memory)],
      ['Pairs in play', explained(health.pairs_in_play, `in ${countOf(health.slots, 'slot')}`)],
      ['Being checked', health.checks],
      ['Ladder games', grouped(health.ladder_games)],
    ]),
    note(
      health.problems.length === 0 && 'No problems. ',
      'Running since ',
      shortTime(health.started),
      '.',
    ),
  );
}

/** @param {Visit} visit @returns {Promise<View>} */
async function overviewView(visit) {
  const feed = await visit.watch(readOverview);
  return {
    title: 'Host',
    sections: [
      hostHead('host'),
      feed.region(({ health }) => health.problems.map((text) => callout('bad', el('p', {}, text)))),
      feed.region((overview) => [
        attentionTiles(overview),
        cards(queueCard(overview.queue), healthCard(overview.health)),
      ]),
      cards(hostNoticesCard(feed), feed.region(linksCard)),
    ],
  };
}

/** @param {Visit} visit @returns {Promise<View>} */
async function actsView(visit) {
  /** @type {Feed<{acts: {time: string, text: string}[]}>} */
  const feed = await visit.watch(() => getJson(apiUrl('host/acts')));
  const region = feed.region(({ acts }) =>
    acts.length === 0
      ? emptyState('Nothing yet', 'Each change that you make is listed here with its time.')
      : table(
          [
            { head: 'When', kind: 'quiet place', cell: ({ time }) => shortTime(time) },
            { head: 'What', kind: 'wraps', cell: ({ text }) => text },
          ],
          acts,
        ),
  );
  return { title: 'Log', sections: [hostHead('acts'), card('What the host has done', region)] };
}
