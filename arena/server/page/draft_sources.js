// Fills the editor's draft from a starter or an earlier upload, and saves a copy of it.
/* exported loadDraft, downloadDraft */
'use strict';

/** A browser keeps about 5 MB for a site. */
const draftLimits = { bytes: 2 * 2 ** 20, files: 100 };

/** @param {Draft} draft */
function downloadDraft(draft) {
  const href = URL.createObjectURL(draft.archive());
  el('a', { href, download: 'bot.tar' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} path @param {string[]} names */
function readDraftFiles(path, names) {
  const wanted = names.filter((name) => name !== 'spar.py');
  return Promise.all(
    wanted.map(async (name) => ({ name, text: await getText(apiUrl(path, { file: name })) })),
  );
}

/** @param {Starter[]} starters @param {string} language */
async function starterSource(starters, language) {
  const starter = starters.find((each) => each.language === language);
  if (!starter) throw new Error('This contest has no such starter.');
  const files = await readDraftFiles(`starters/${language}`, starter.files);
  return { files, origin: `the ${starterName(language)} starter`, leftOut: [] };
}

/** @param {number} id */
async function uploadSource(id) {
  const path = `submissions/${id}/files`;
  /** @type {{files: UploadedFile[]}} */
  const { files } = await getJson(apiUrl(path));
  const texts = files.filter(({ text }) => text);
  if (texts.length === 0) throw new Error(`Upload ${id} has no text to edit.`);
  if (
    texts.length > draftLimits.files ||
    sum(texts.map(({ bytes }) => bytes)) > draftLimits.bytes
  ) {
    throw new Error(
      `Upload ${id} is too large for the editor, which takes ${draftLimits.files} files and ${sizeText(draftLimits.bytes)}.`,
    );
  }
  return {
    files: await readDraftFiles(
      path,
      texts.map(({ name }) => name),
    ),
    origin: `upload ${id}`,
    leftOut: files.filter(({ text }) => !text).map(({ name }) => name),
  };
}

/**
 * Replaces the draft, but asks first if that would lose changes.
 * @param {Draft} draft @param {Starter[]} starters
 * @param {Record<string, string>} source a `starter` or an `upload`
 */
async function loadDraft(draft, starters, { starter, upload }) {
  const source = starter
    ? await starterSource(starters, starter)
    : await uploadSource(Number(upload));
  const keep = actionButton('Download my draft first', () => downloadDraft(draft));
  const warning = `Your draft has changes that you have not submitted. Opening ${source.origin} discards them.`;
  if (
    draft.state?.changed &&
    !(await ask('Replace your draft?', [warning, el('div', {}, keep)], 'Replace it'))
  )
    return;
  draft.update({ ...source, open: mainFile(source.files), changed: false, upload: null });
}
