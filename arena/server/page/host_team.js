// What the host can do about one team.
/* exported teamControls */
'use strict';

/** @param {TeamSummary} team @param {object} changes */
const changeTeam = ({ team }, changes) =>
  send('PUT', apiUrl(`host/teams/${encodeURIComponent(team)}`), changes);

/** A time as an input of the type datetime-local takes it. @param {string} time */
function localInputTime(time) {
  const date = new Date(time);
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 16);
}

/** @param {TeamSummary} team */
function askDeadline(team) {
  const value = team.deadline ? localInputTime(team.deadline) : '';
  const input = el('input', { name: 'time', type: 'datetime-local', value, required: true });
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return ask(
    `A deadline for ${team.team}`,
    [
      field(`In your time zone, ${zone}`, input),
      'Uploads that were already sent count as late or on time by the new deadline.',
    ],
    'Set it',
    ({ time }) =>
      changeTeam(team, { deadline: new Date(time).toISOString().replace('.000Z', 'Z') }),
  );
}

/** @param {TeamSummary} team */
function askCommonDeadline(team) {
  const text = 'Its uploads after the common deadline become late.';
  return ask(`End the own deadline of ${team.team}?`, [text], 'End it', () =>
    changeTeam(team, { deadline: null }),
  );
}

/** @param {TeamSummary} team */
function askAlias(team) {
  const input = el('input', {
    name: 'alias',
    value: team.alias,
    required: true,
    autocomplete: 'off',
  });
  return ask(
    `An alias for ${team.team}`,
    [field('The name that everyone sees', input)],
    'Change it',
    ({ alias }) => changeTeam(team, { alias: alias.trim() }),
  );
}

/** @param {TeamSummary} team */
function askStorage(team) {
  const value = Math.ceil(team.storage_limit / 2 ** 20);
  const input = el('input', { name: 'size', type: 'number', min: 1, value, required: true });
  return ask(
    `Storage for ${team.team}`,
    [field('The limit, in MB', input)],
    'Change it',
    ({ size }) => changeTeam(team, { storage_mb: Number(size) }),
  );
}

/** @param {TeamSummary} team */
function askWithdrawal(team) {
  const text =
    'It leaves the ladder, and enters no new final. Its uploads are kept, and you can reinstate it.';
  return ask(`Withdraw ${team.team}?`, [text], 'Withdraw', () =>
    changeTeam(team, { withdrawn: true }),
  );
}

/** @param {TeamSummary} team */
function teamSettingsCard(team) {
  const { deadline, extended, withdrawn } = team;
  return card(
    'The host’s settings',
    el(
      'ul',
      { class: 'rows' },
      actionRow(
        extended ? 'Its own deadline' : 'The common deadline',
        [deadline ? fullTime(deadline) : 'None'],
        extended && actionButton('Use the common one', () => askCommonDeadline(team)),
        actionButton('Set a deadline', () => askDeadline(team)),
      ),
      actionRow(
        'Alias',
        [team.alias],
        actionButton('Change the alias', () => askAlias(team)),
      ),
      actionRow(
        'Storage',
        [`${sizeText(team.stored_bytes)} of ${sizeText(team.storage_limit)}`],
        actionButton('Change the limit', () => askStorage(team)),
      ),
      withdrawn
        ? actionRow(
            'Withdrawn',
            [],
            actionButton('Reinstate', () => changeTeam(team, { withdrawn: false })),
          )
        : actionRow(
            'Taking part',
            [],
            actionButton('Withdraw', () => askWithdrawal(team), { class: 'danger' }),
          ),
    ),
  );
}

/** @param {Person[]} people */
function peopleCard(people) {
  const items = people.map((person) =>
    actionRow(
      person.name || person.id,
      [
        `${person.id} · `,
        ...(person.signed_in
          ? ['first signed in on ', shortTime(person.signed_in)]
          : ['has not signed in']),
      ],
      ...linkButtons(person),
    ),
  );
  return card(
    'People',
    items.length > 0
      ? el('ul', { class: 'rows' }, items)
      : emptyState('Nobody in the roster is in this team'),
  );
}

/** @param {Visit} visit @param {string} name */
async function teamControls(visit, name) {
  const feed = await visit.watch(readOverview);
  return feed.region((overview) => {
    const team = overview.teams.find((each) => each.team === name);
    return [
      team?.active === false &&
        !team.withdrawn &&
        callout(
          'bad',
          el('p', {}, 'Nobody is left in this team, so it does not play, and enters no final.'),
        ),
      likenesses(overview, name).map((words) =>
        callout('waiting', el('p', {}, el('b', {}, 'A likely copy. '), words, '.')),
      ),
      team &&
        cards(
          teamSettingsCard(team),
          peopleCard(overview.people.filter((person) => person.team === name)),
        ),
    ];
  });
}
