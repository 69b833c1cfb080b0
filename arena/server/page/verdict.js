// Where an upload stands: its place in the queue, and then the checks with their advice.
/* exported statusChips, verdictContent, readUpload */
'use strict';

/** @param {number} id @returns {Promise<Upload>} */
const readUpload = (id) => getJson(apiUrl(`submissions/${id}`));

/** @param {Upload} upload */
function statusChips({ status, late, queue_place: place }) {
  /** @type {Record<Upload['status'], Tone>} */
  const tones = {
    queued: 'waiting',
    checking: 'waiting',
    passed: 'good',
    rejected: 'bad',
    skipped: '',
  };
  return [chip(place ? `queued #${place}` : status, tones[status]), late && chip('late', 'bad')];
}

/** @param {Upload} upload @returns {[Tone, string, string]} */
function statusWords({ status, queue_place: place, delay, reason, version, ladder, checks }) {
  const retry = delay && `It is safely stored, but could not be checked yet: ${delay}.`;
  if (status === 'queued') {
    return [
      'waiting',
      `Number ${place} in the queue`,
      retry || 'It is safely stored. You can leave this page.',
    ];
  }
  if (status === 'checking')
    return ['waiting', 'Being checked', retry || 'It is built, and then tried in a few positions.'];
  if (status === 'skipped')
    return ['', 'Skipped', 'A newer upload passed first. Pin this one to have it checked.'];
  if (status === 'rejected') {
    const failure = checks?.find(({ result }) => result === 'failed');
    const cause =
      failure?.name === 'host' ? 'The host rejected it' : `It failed the check “${failure?.name}”`;
    return [
      'bad',
      'Rejected',
      failure ? `${cause}. It changes nothing on the ladder or in the final.` : (reason ?? ''),
    ];
  }
  const onLadder = {
    playing: 'It is playing on the ladder.',
    waiting: 'Its ladder games wait for the daily quota.',
    retired: 'It is not on the ladder now.',
  };
  return ['good', `Passed, as version ${version}`, ladder ? onLadder[ladder] : ''];
}

/** @param {Check} check */
function findingBox({ name, result, problem, mend, exchange }) {
  const talk = exchange.some((line) => /^[<>!] /.test(line));
  /** @type {Record<string, Tone>} */
  const tones = { failed: 'bad', warning: 'waiting', passed: 'good' };
  return el(
    'div',
    { class: 'finding' },
    el('p', {}, chip(result, tones[result]), el('b', {}, name), problem && `: ${problem}`),
    exchange.length > 0 && textBlock(`The output of ${name}`, exchange.join('\n')),
    talk && el('small', {}, '> is to your bot, < is from it, and ! is its standard error.'),
    mend && el('p', { class: 'advice' }, el('b', {}, 'What to do: '), mend),
  );
}

/** @param {Upload} upload */
function verdictContent(upload) {
  const [tone, title, text] = statusWords(upload);
  const checks = upload.checks ?? [];
  const troubles = ['failed', 'warning'].flatMap((kind) =>
    checks.filter(({ result }) => result === kind),
  );
  // One fault often fails many checks, so only the first is open.
  const [first, ...more] = troubles;
  const others = checks.filter((check) => !troubles.includes(check));
  const passed = others.filter(({ result }) => result === 'passed').length;
  return [
    callout(
      tone,
      el('p', { class: 'verdict', role: 'status' }, el('b', {}, title), text),
      tone === 'waiting' && el('span', { class: 'spinner' }),
    ),
    upload.late &&
      callout('bad', el('p', {}, 'It came after the deadline, so it cannot enter the final.')),
    first && findingBox(first),
    more.length > 0 &&
      el(
        'details',
        {},
        el('summary', {}, countOf(more.length, 'more problem')),
        more.map(findingBox),
      ),
    others.length > 0 &&
      el(
        'details',
        {},
        el('summary', {}, `${countOf(passed, 'check')} passed`),
        others.map(findingBox),
      ),
  ];
}
