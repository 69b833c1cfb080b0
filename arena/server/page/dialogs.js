// Questions that must be answered before the page goes on.
/* exported ask, tell */
'use strict';

/** @param {string} title @param {HTMLElement} content @returns {[HTMLDialogElement, Promise<void>]} */
function openDialog(title, content) {
  const heading = el('h2', { id: 'dialog-title' }, title);
  const dialog = el('dialog', { 'aria-labelledby': heading.id }, heading, content);
  const open = new AbortController();
  addEventListener('hashchange', () => dialog.close(), { signal: open.signal });
  document.body.append(dialog);
  dialog.showModal();
  const closed = new Promise((answer) =>
    dialog.addEventListener('close', () => {
      open.abort();
      dialog.remove();
      answer(undefined);
    }),
  );
  return [dialog, closed];
}

/** @param {Child[]} body */
const paragraphs = (body) =>
  body.map((part) => (typeof part === 'string' ? el('p', {}, part) : part));

/**
 * Asks first, and returns whether the reader agreed. If `act` fails, the dialog stays and says why.
 * The focus starts on a field or on Cancel, so that a stray Enter destroys nothing.
 * @param {string} title @param {Child[]} body @param {string} verb
 * @param {(values: Record<string, string>) => unknown} [act]
 */
async function ask(title, body, verb, act) {
  /** @type {Promise<unknown> | undefined} */
  let acting;
  const form = actionForm(
    async (values) => {
      acting = Promise.resolve(act?.(values));
      await acting.catch((error) => {
        acting = undefined; // the form says why
        throw error;
      });
      dialog.close();
    },
    paragraphs(body),
    el(
      'div',
      { class: 'actions' },
      el('button', { type: 'button', click: () => dialog.close() }, 'Cancel'),
      el('button', { class: 'primary' }, verb),
    ),
  );
  const [dialog, closed] = openDialog(title, form);
  await closed;
  // Closing the dialog does not call back a request that is on its way, so its outcome counts.
  try {
    await acting;
    return acting !== undefined;
  } catch (error) {
    toast(messageOf(error), true);
    return false;
  }
}

/** @param {string} title @param {Child[]} body */
function tell(title, body) {
  const close = el('button', { click: () => dialog.close() }, 'Close');
  const actions = el('div', { class: 'actions' }, close);
  const [dialog, closed] = openDialog(
    title,
    el('div', { class: 'stack' }, paragraphs(body), actions),
  );
  return closed;
}
