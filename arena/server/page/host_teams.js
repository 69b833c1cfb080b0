// The host's list of teams, with a search and filters.
/* exported teamsView, teamFilters, teamsShown, likenesses */
'use strict';

/** @typedef {TeamSummary & {people: Person[], likenesses: Child[][]}} TeamRow */

/** @type {Record<string, {label: string, holds: (team: TeamRow) => boolean}>} */
const teamFilters = {
  '': { label: 'All teams', holds: () => true },
  absent: {
    label: 'Not all signed in',
    holds: ({ people }) => people.some((person) => !person.signed_in),
  },
  silent: { label: 'Sent nothing', holds: ({ uploads }) => uploads === 0 },
  rejected: {
    label: 'Newest upload rejected',
    holds: ({ newest }) => newest?.status === 'rejected',
  },
  unentered: { label: 'Nothing for the final', holds: ({ final }) => final === null },
  copies: { label: 'Likely copies', holds: (team) => team.likenesses.length > 0 },
  extended: { label: 'Has its own deadline', holds: ({ extended }) => extended },
  withdrawn: { label: 'Withdrawn', holds: ({ withdrawn }) => withdrawn },
};

/** What a team's final version is a copy of. @param {Overview} overview @param {string} team @returns {Child[][]} */
function likenesses({ copies, unchanged_starters: starters }, team) {
  const same =
    copies.find((group) => group.includes(team))?.filter((other) => other !== team) ?? [];
  const starter = starters.find((each) => each.team === team)?.starter;
  const links = commaList(same.slice(0, 5).map((other) => teamLink(other)));
  return [
    same.length > 0 && [
      'Same source as ',
      ...links,
      same.length > 5 && ` and ${same.length - 5} more`,
    ],
    !!starter && [`The ${starterName(starter)} starter, unchanged`],
  ].filter((words) => words !== false);
}

/** Without case or accents. @param {string} text */
const folded = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** @param {Overview} overview @param {string} show a filter @returns {TeamRow[]} */
function teamsShown(overview, show, search = '') {
  const { holds } = Object.hasOwn(teamFilters, show) ? teamFilters[show] : teamFilters[''];
  const sought = folded(search.trim());
  /** @param {TeamRow} row */
  const matches = ({ team, alias, people }) =>
    !sought ||
    [team, alias, ...people.flatMap(({ id, name }) => [id, name])].some((text) =>
      folded(text).includes(sought),
    );
  return overview.teams
    .map((team) => ({
      ...team,
      people: overview.people.filter((person) => person.team === team.team),
      likenesses: likenesses(overview, team.team),
    }))
    .filter((row) => holds(row) && matches(row));
}

/** @param {TeamRow} row */
function teamRemarks({ withdrawn, extended, deadline, people, likenesses: copies }) {
  return [
    withdrawn && chip('withdrawn', 'bad'),
    people.length === 0 && chip('not in the roster'),
    extended && deadline && el('small', {}, 'Until ', shortTime(deadline)),
    ...copies.map((words) => el('small', {}, words)),
  ];
}

/** @param {TeamRow[]} rows */
function teamsTable(rows) {
  /** @param {Person} person */
  const member = ({ id, name, signed_in }) =>
    el('div', {}, name || id, !signed_in && chip('not signed in', 'waiting'));
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return table(
    [
      {
        head: 'Team',
        kind: 'wraps',
        cell: ({ team, alias }) => [el('b', {}, teamLink(team)), el('small', {}, alias)],
      },
      { head: 'People', kind: 'wraps', cell: ({ people }) => people.map(member) },
      { head: 'Uploads', kind: 'num roomy', cell: ({ uploads }) => uploads },
      {
        head: 'Newest',
        kind: 'wraps',
        cell: ({ newest }) =>
          newest ? el('a', { href: address(`upload/${newest.id}`) }, statusChips(newest)) : '–',
      },
      {
        head: 'In the final',
        kind: 'wide',
        cell: ({ final }) => (final === null ? '–' : uploadLink(final)),
      },
      known.contest.milestones.length > 0 && {
        head: 'Milestones',
        kind: 'num wide',
        cell: ({ milestones }) => `${milestones.length} of ${known.contest.milestones.length}`,
      },
      { head: 'Remarks', kind: 'wraps roomy', cell: teamRemarks },
    ],
    rows.sort((a, b) => compare(a.team, b.team)),
  );
}

/** @param {Visit} visit @returns {Promise<View>} */
async function teamsView(visit) {
  const feed = await visit.watch(readOverview);
  const filter = { show: visit.route.query.show ?? '', search: visit.route.query.search ?? '' };
  /** The address keeps the filter, for the way back from a team. @param {Partial<typeof filter>} change */
  const narrow = (change) => {
    history.replaceState(null, '', address('teams', Object.assign(filter, change)));
    feed.redraw();
  };
  const search = el('input', {
    type: 'search',
    value: filter.search,
    input: () => narrow({ search: search.value }),
  });
  const toolbar = el(
    'div',
    { class: 'toolbar' },
    field('Find a team, alias or person', search),
    choice(
      'Show',
      Object.entries(teamFilters).map(([key, { label }]) => [key, label]),
      filter.show,
      (show) => narrow({ show }),
    ),
  );
  const list = feed.region((overview) => {
    const rows = teamsShown(overview, filter.show, filter.search);
    if (overview.teams.length === 0)
      return emptyState('No team has joined yet', 'The invitation is on the overview.');
    return [
      rows.length > 0 ? teamsTable(rows) : emptyState('No team matches'),
      note(`${rows.length} of ${countOf(overview.teams.length, 'team')}.`),
    ];
  });
  return { title: 'Teams', sections: [hostHead('teams'), card('', toolbar, list)] };
}
