// The editor of a server that was built without CodeMirror.
/* exported PlainCodeBox */
'use strict';

class PlainCodeBox {
  #area = el('textarea', { spellcheck: 'false', autocapitalize: 'off', wrap: 'off' });
  node = el('div', { class: 'code-box' }, this.#area);

  /** @param {(text: string) => void} changed */
  constructor(changed) {
    this.#area.addEventListener('input', () => changed(this.#area.value));
  }

  /** @param {DraftFile} file */
  show({ name, text }) {
    if (this.#area.value !== text) this.#area.value = text;
    this.#area.ariaLabel = `The text of ${name}`;
  }
}
