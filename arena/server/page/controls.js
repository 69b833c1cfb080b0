// Buttons and forms that call the server, and the messages that follow.
/* exported actionButton, actionForm, field, menu, buttonLink, downloadLink, toast, copyBox */
'use strict';

/** A failure stays until it is closed. @param {string} text @param {boolean} failed */
function toast(text, failed = false) {
  const node = el(
    'div',
    { class: failed ? 'toast bad' : 'toast' },
    el('p', {}, text),
    el('button', { class: 'plain', 'aria-label': 'Close', click: () => node.remove() }, '×'),
  );
  byId('toasts').replaceChildren(node);
  if (!failed) setTimeout(() => node.remove(), 6000);
}

/**
 * Runs one action at a time. The control is not disabled, since it would lose the focus.
 * @param {Element} control @param {() => unknown} act @param {(message: string) => void} report
 */
async function whileBusy(control, act, report) {
  if (control.ariaBusy) return;
  control.ariaBusy = 'true';
  try {
    await act();
  } catch (error) {
    report(messageOf(error));
  } finally {
    control.ariaBusy = null;
  }
}

/** @param {Child} label @param {() => unknown} act @param {Attributes} attributes */
function actionButton(label, act, attributes = {}) {
  const node = el('button', { type: 'button', ...attributes }, label);
  buttonActions.set(node, act);
  node.addEventListener('click', () => {
    if (node.ariaDisabled === 'true') return;
    whileBusy(node, buttonActions.get(node) ?? act, (message) => toast(message, true));
  });
  return node;
}

/**
 * A form that shows its own failure. It must not be put in a region.
 * @param {(values: Record<string, string>) => unknown} act @param {(Child | Child[])[]} children
 */
function actionForm(act, ...children) {
  const problem = el('p', { class: 'problem', role: 'alert' });
  const form = el('form', {}, ...children, problem);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    problem.textContent = '';
    const values = [...new FormData(form)].map(([name, value]) => [name, `${value}`]);
    whileBusy(
      form,
      () => act(Object.fromEntries(values)),
      (message) => (problem.textContent = message),
    );
  });
  return form;
}

/** @param {string} label @param {HTMLElement} control */
const field = (label, control) => el('label', { class: 'field' }, el('span', {}, label), control);

/** A menu for a form. @param {string} label @param {string} name @param {[string | number, string][]} options */
function menu(label, name, options) {
  const items = options.map(([value, text]) => el('option', { value }, text));
  return field(label, el('select', { name, 'aria-label': label }, items));
}

/** @param {string} label @param {string} href @param {string} kind */
const buttonLink = (label, href, kind = '') => el('a', { class: `button ${kind}`, href }, label);

/** @param {string} label @param {string} href @param {string} name if the server's will not do */
function downloadLink(label, href, name = '') {
  return el('a', { class: 'button', href, download: name }, label);
}

/** Text to copy, such as a command or a link. @param {string} text */
function copyBox(text) {
  const code = el('code', {}, text);
  const button = actionButton('Copy', async () => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A site without HTTPS gets no clipboard, but may still copy a selection.
      getSelection()?.selectAllChildren(code);
      if (!document.execCommand('copy')) return;
    }
    button.textContent = 'Copied';
    setTimeout(() => (button.textContent = 'Copy'), 2000);
  });
  return el('div', { class: 'copy-box', 'data-key': text }, code, button);
}
