// The editor itself: the tabs of the files, the text, and the button that submits it.
/* exported EditorPane */
'use strict';

class EditorPane {
  #draft;
  #code;
  #tabs = el('div', { class: 'file-tabs', role: 'group', 'aria-label': 'Files' });
  #state = el('p', { class: 'draft-state' });
  #warnings = el('div', { class: 'region', role: 'alert' });
  #bar = el('progress', { 'aria-label': 'Sent so far', hidden: true });

  /** @param {Draft} draft @param {string} team @param {() => Promise<void>} submitted */
  constructor(draft, team, submitted) {
    this.#draft = draft;
    const submit = el('button', { class: 'primary' }, 'Submit');
    const Box = 'CodeMirror' in window ? CodeBox : PlainCodeBox;
    this.#code = new Box(
      (text) => {
        draft.write(text);
        this.#drawState();
      },
      () => submit.focus(),
    );
    const fileButtons = actions(
      actionButton('New file', () =>
        this.#askName('A new file', '', 'Add', (name) => draft.add(name)),
      ),
      actionButton('Rename', () =>
        this.#askName('Rename this file', draft.state?.open ?? '', 'Rename', (name) =>
          draft.rename(name),
        ),
      ),
      actionButton('Delete', () => this.#askToDelete()),
    );
    this.node = el(
      'section',
      { class: 'card stack editor' },
      el('div', { class: 'spread' }, this.#tabs, fileButtons),
      this.#warnings,
      this.#code.node,
      actionForm(
        () => this.#submit(team).then(submitted),
        el('div', { class: 'spread' }, this.#state, submit),
        this.#bar,
      ),
    );
  }

  /** @param {string} team */
  async #submit(team) {
    const draft = this.#draft;
    const { files } = draft;
    const { id } = await submitBot(draft.archive(), 'editor.tar', team, this.#bar);
    // The reader may have typed on while it was sent.
    draft.update({ upload: id, changed: draft.files !== files });
    this.#drawState();
  }

  /** @param {string} title @param {string} value @param {string} verb @param {(name: string) => void} act */
  async #askName(title, value, verb, act) {
    const input = el('input', {
      name: 'name',
      value,
      required: true,
      autocomplete: 'off',
      autocapitalize: 'off',
    });
    await ask(title, [field('Name', input)], verb, ({ name }) => {
      act(name.trim());
      this.draw();
    });
  }

  async #askToDelete() {
    if (this.#draft.files.length === 1) throw new Error('A bot needs at least one file.');
    await ask(
      `Delete ${this.#draft.state?.open}?`,
      ['It is removed from your draft for good.'],
      'Delete',
      () => {
        this.#draft.removeOpenFile();
        this.draw();
      },
    );
  }

  #drawState() {
    const { state, saved } = this.#draft;
    if (!state) return;
    const { origin, changed, upload, leftOut } = state;
    const sent = changed
      ? 'It has changes that are not submitted.'
      : upload
        ? `It is submitted as upload ${upload}.`
        : 'It is not changed yet.';
    this.#state.textContent = `From ${origin}. ${sent} ${saved ? 'Saved in this browser.' : 'Not saved.'}`;
    const warnings = [
      !saved &&
        'This browser cannot save your draft. Submit it or download it before you close this tab.',
      leftOut.length > 0 &&
        `The editor holds only text, so what you submit here will lack ${leftOut.join(', ')}.`,
    ];
    patchChildren(
      this.#warnings,
      warnings.filter((text) => !!text).map((text) => callout('bad', el('p', {}, text))),
    );
  }

  draw() {
    const draft = this.#draft;
    const open = draft.files.find(({ name }) => name === draft.state?.open);
    this.node.hidden = !open;
    if (!open) return;
    /** @param {string} name */
    const show = (name) => {
      draft.update({ open: name });
      this.draw();
    };
    const tabs = draft.files.map(({ name }) =>
      actionButton(name, () => show(name), { 'aria-pressed': `${name === open.name}` }),
    );
    patchChildren(this.#tabs, tabs);
    this.#code.show(open);
    this.#drawState();
  }
}
