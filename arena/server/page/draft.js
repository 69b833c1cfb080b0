// The editor's files. They are saved in the browser at every change, for each contest and team.
/* exported Draft, mainFile */
'use strict';

/** @typedef {{name: string, text: string}} DraftFile */

/**
 * @typedef {object} DraftState
 * @property {DraftFile[]} files
 * @property {string} open the name of the file that is shown
 * @property {string} origin where the files came from, in words
 * @property {string[]} leftOut the origin's files that are not text
 * @property {boolean} changed whether it has changes that the server has not
 * @property {number | null} upload what it was last submitted as
 */

/** The file that a reader would want first. @param {{name: string}[]} files */
function mainFile(files) {
  const patterns = [/(^|\/)(bot|main)\.\w+$/i, /\.(py|c|cpp|java|m?js|rs)$/i, /./];
  return (
    patterns.map((pattern) => files.find(({ name }) => pattern.test(name))).find(Boolean)?.name ??
    ''
  );
}

class Draft {
  /** One for each team, so that a draft that cannot be saved outlives the view. @type {Map<string, Draft>} */
  static #all = new Map();

  /** @param {string} team */
  static of(team) {
    const draft = Draft.#all.get(team) ?? new Draft(team);
    Draft.#all.set(team, draft);
    return draft;
  }

  #key;

  /** @type {DraftState | null} */
  state = null;
  saved = true;

  /** Called when another tab has changed the draft. */
  onreplaced = () => {};

  /** @param {string} team */
  constructor(team) {
    this.#key = `draft:${location.pathname}:${team}`;
    this.#read();
    addEventListener('beforeunload', (event) => this.saved || event.preventDefault());
    addEventListener('storage', ({ key, newValue }) => {
      if (key !== `sungka-${this.#key}` || !newValue || !this.saved) return;
      this.#read();
      this.onreplaced();
    });
  }

  #read() {
    this.state = JSON.parse(preference(this.#key) ?? 'null');
  }

  /** @param {Partial<DraftState>} changes */
  update(changes) {
    this.state = /** @type {DraftState} */ ({ ...this.state, ...changes });
    const text = JSON.stringify(this.state);
    setPreference(this.#key, text);
    this.saved = preference(this.#key) === text;
  }

  get files() {
    return this.state?.files ?? [];
  }

  /** @param {string} text the open file's */
  write(text) {
    const files = this.files.map((file) =>
      file.name === this.state?.open ? { ...file, text } : file,
    );
    this.update({ files, changed: true });
  }

  /** @param {string} name */
  #checkName(name) {
    if (/[\\\p{Cc}]/u.test(name) || name.split('/').some((part) => !part || part.startsWith('.'))) {
      throw new Error(
        'Give a name such as search.py or src/search.py. No part of it may begin with a dot.',
      );
    }
    const clash = this.files.find(
      (file) => `${file.name}/`.startsWith(`${name}/`) || name.startsWith(`${file.name}/`),
    );
    if (clash) throw new Error(`There is already a file ${clash.name}.`);
    tarPath(name);
  }

  /** @param {string} name */
  add(name) {
    this.#checkName(name);
    this.update({ files: [...this.files, { name, text: '' }], open: name, changed: true });
  }

  /** @param {string} name the open file's new one */
  rename(name) {
    if (name === this.state?.open) return;
    this.#checkName(name);
    const files = this.files.map((file) =>
      file.name === this.state?.open ? { ...file, name } : file,
    );
    this.update({ files, open: name, changed: true });
  }

  removeOpenFile() {
    const files = this.files.filter(({ name }) => name !== this.state?.open);
    this.update({ files, open: mainFile(files), changed: true });
  }

  archive() {
    return tarArchive(this.files.map(({ name, text }) => ({ name, content: new Blob([text]) })));
  }
}
