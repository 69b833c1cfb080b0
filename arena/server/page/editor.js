// The editor's page: where a draft starts from, the editor, and the verdict on what it submitted.
/* exported editorView */
'use strict';

/** @typedef {(source: Record<string, string>) => Promise<void>} DraftLoader */

/** @param {Starter[]} starters @param {Team} team @param {DraftLoader} load */
function firstDraftCard(starters, team, load) {
  const newest = team.uploads.at(-1);
  return el(
    'section',
    { class: 'card message' },
    el('h2', {}, 'Choose a bot to start from'),
    el(
      'p',
      {},
      'Each starter already plays these rules. Change it here and submit it, with nothing to install.',
    ),
    actions(
      starters.map(({ language }) =>
        actionButton(starterName(language), () => load({ starter: language })),
      ),
      newest && actionButton('Our newest upload', () => load({ upload: `${newest.id}` })),
    ),
  );
}

/** @param {Starter[]} starters @param {DraftLoader} load */
async function askForSource(starters, load) {
  const { uploads } = await readTeam();
  /** @type {[string, string][]} */
  const options = [];
  for (const { language } of starters)
    options.push([`starter=${language}`, `The ${starterName(language)} starter`]);
  for (const { id, status, received } of uploads.reverse()) {
    options.push([`upload=${id}`, `Upload ${id} (${status}, ${shortTime(received).textContent})`]);
  }
  let chosen = '';
  if (
    await ask(
      'Open another bot',
      [menu('Start from', 'source', options)],
      'Open',
      ({ source }) => (chosen = source),
    )
  ) {
    await load(Object.fromEntries(new URLSearchParams(chosen)));
  }
}

/** @param {Upload} upload */
function editorVerdict(upload) {
  const receipt = note(
    uploadLink(upload.id),
    ' was received on ',
    fullTime(upload.received, true),
    '. Its page has the receipt and its games.',
  );
  return el('section', { class: 'card stack' }, verdictContent(upload), receipt);
}

/** @param {Visit} visit @returns {Promise<View>} */
async function editorView(visit) {
  const [own, { starters }] = await Promise.all([
    visit.watch(() => readTeam()),
    getJson(apiUrl('starters')),
    loadCodeMirror(),
  ]);
  const draft = Draft.of(own.data.team);
  const feed = await visit.watch(async () =>
    draft.state?.upload ? orAbsent(readUpload(draft.state.upload)) : null,
  );
  visit.leaving.throwIfAborted();
  const verdict = feed.region(
    (upload) => upload && upload.id === draft.state?.upload && editorVerdict(upload),
  );
  const pane = new EditorPane(draft, own.data.team, async () => {
    await feed.refresh();
    verdict.firstElementChild?.scrollIntoView({ block: 'nearest' });
  });
  const draw = (draft.onreplaced = () => {
    pane.draw();
    own.redraw();
    feed.redraw();
  });
  /** @type {DraftLoader} */
  const load = (source) => loadDraft(draft, starters, source).then(draw);
  draw();

  const { query } = visit.route;
  if (query.starter || query.upload) {
    history.replaceState(null, '', address('editor')); // a reload must not open it again
    load(query).catch((error) => toast(messageOf(error), true));
  }
  const head = own.region((team) =>
    el(
      'div',
      { class: 'spread editor-head' },
      pageHead('Editor', [team.deadline && el('span', {}, 'Deadline: ', countdown(team.deadline))]),
      draft.state &&
        actions(
          actionButton('Open another', () => askForSource(starters, load)),
          actionButton('Download', () => downloadDraft(draft)),
        ),
    ),
  );
  const keys =
    'Tab indents, Ctrl+/ comments, and Esc leaves the text. Teammates see only what you submit.';
  const rest = own.region((team) =>
    draft.state ? note(keys) : firstDraftCard(starters, team, load),
  );
  return { title: 'Editor', sections: [head, pane.node, verdict, rest] };
}
