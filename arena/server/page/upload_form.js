// Sends a bot to the server, and shows how far it has got.
/* exported uploadCard, submitBot */
'use strict';

/**
 * @param {Blob} file @param {string} filename @param {string} team
 * @param {HTMLProgressElement} bar is shown while the file is sent
 */
async function submitBot(file, filename, team, bar) {
  const limit = known.contest.upload_mb * 2 ** 20;
  if (file.size === 0) throw new Error(`${filename} is empty.`);
  if (file.size > limit) {
    throw new Error(`${filename} has ${sizeText(file.size)}, and the limit is ${sizeText(limit)}.`);
  }
  const sending = new AbortController();
  addEventListener('beforeunload', (event) => event.preventDefault(), { signal: sending.signal });
  Object.assign(bar, { value: 0, hidden: false });
  try {
    const url = apiUrl('submissions', { filename, team: isHost() ? team : null });
    const upload = await sendFile(url, file, (share) => (bar.value = share));
    toast(`Upload ${upload.id} was received${upload.late ? ', after the deadline' : ''}.`);
    return upload;
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 0) throw error;
    throw new Error(
      'The server gave no receipt. Send it again: a repeat counts as the same upload.',
    );
  } finally {
    bar.hidden = true;
    sending.abort();
  }
}

/** One file as it is, or several as an archive. @param {File[]} files @returns {Promise<[Blob, string]>} */
async function packed(files) {
  for (const file of files) {
    await file
      .slice(0, 1)
      .arrayBuffer()
      .catch(() => {
        throw new Error(
          `${file.name} cannot be read. Choose it again, or zip it if it is a folder.`,
        );
      });
  }
  if (files.length === 1) return [files[0], files[0].name];
  return [tarArchive(files.map((file) => ({ name: file.name, content: file }))), 'files.tar'];
}

/** @param {Team} team */
function uploadTerms(team) {
  const { upload_mb: largest, versions_a_day: quota } = known.contest;
  return [
    hasPassed(team.deadline) &&
      callout(
        'waiting',
        el(
          'p',
          {},
          'The deadline has passed. An upload is still kept and checked, but it is marked late and cannot enter the final.',
        ),
      ),
    note(
      `Up to ${largest} MB. ${sizeText(team.stored_bytes)} of the team’s ${sizeText(team.storage_limit)} is used. `,
      team.versions_left > 0
        ? `${team.versions_left} of ${countOf(quota, 'version')} a day can still join the ladder.`
        : 'The day’s quota is used up: a new version is checked and can enter the final, but its ladder games wait.',
    ),
  ];
}

/** @param {Visit} visit @param {Feed<Team>} feed */
function uploadCard(visit, feed) {
  const invitation = 'Choose your bot, or drop it here';
  const chosen = el('b', {}, invitation);
  const bar = el('progress', { 'aria-label': 'Sent so far', hidden: true });
  // The input lies unseen over the whole box, so the browser itself takes a dropped file.
  const input = el('input', { type: 'file', multiple: true, 'aria-label': 'Your bot’s files' });
  const files = () => [...(input.files ?? [])];
  input.addEventListener('change', () => {
    const names = files().map(({ name, size }) => `${name} (${sizeText(size)})`);
    chosen.textContent = names.join(', ') || invitation;
  });
  const form = actionForm(
    async () => {
      if (files().length === 0) throw new Error('Choose a file first.');
      const [file, name] = await packed(files());
      const { id } = await submitBot(file, name, feed.data.team, bar).catch((error) => {
        if (visit.leaving.aborted) toast(`${name} was not uploaded. ${messageOf(error)}`, true);
        throw error;
      });
      if (!visit.leaving.aborted) location.hash = address(`upload/${id}`);
    },
    el(
      'div',
      { class: 'drop' },
      input,
      chosen,
      el('small', {}, 'a zip or tar archive, or the source files'),
    ),
    bar,
    actions(
      el('button', { class: 'primary' }, 'Upload'),
      !isHost() && buttonLink('Open the editor', address('editor')),
    ),
  );
  return card(
    isHost() ? 'Upload for this team' : 'Send a new version',
    form,
    feed.region(uploadTerms),
  );
}
