// Brings what is shown in line with a fresh copy, and leaves alone all that is the same. So the
// focus, a selection, the scrolling and an open menu survive each poll.
/* exported patchChildren, buttonActions */
'use strict';

/** A button that is kept must do what its fresh copy would. @type {WeakMap<Node, () => unknown>} */
const buttonActions = new WeakMap();

/** The reader or a running action sets these. */
const keptAttributes = ['open', 'aria-busy'];

/** @param {Element} shown @param {Element} fresh */
function patchAttributes(shown, fresh) {
  for (const name of new Set([...shown.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (keptAttributes.includes(name) || value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    // The Content-Security-Policy refuses the attribute `style`, but not the property.
    else if (name === 'style' && shown instanceof HTMLElement) shown.style.cssText = value;
    else shown.setAttribute(name, value);
  }
}

/** @param {HTMLSelectElement} shown @param {Element} fresh */
function patchMenu(shown, fresh) {
  if (shown === document.activeElement) return;
  const { value } = shown;
  patchChildren(shown, [...fresh.childNodes]);
  if ([...shown.options].some((option) => option.value === value)) shown.value = value;
}

/** An element with `data-key` is kept whole while its key is the same. @param {ChildNode} shown @param {ChildNode} fresh */
function patchNode(shown, fresh) {
  if (shown.nodeName !== fresh.nodeName) return shown.replaceWith(fresh);
  if (!(shown instanceof Element && fresh instanceof Element)) {
    if (shown.nodeValue !== fresh.nodeValue) shown.nodeValue = fresh.nodeValue;
    return;
  }
  const key = fresh.getAttribute('data-key');
  if (key !== shown.getAttribute('data-key')) return shown.replaceWith(fresh);
  if (key !== null) return;
  const action = buttonActions.get(fresh);
  if (action) buttonActions.set(shown, action);
  patchAttributes(shown, fresh);
  if (shown instanceof HTMLSelectElement) patchMenu(shown, fresh);
  else patchChildren(shown, [...fresh.childNodes]);
}

/** @param {Element} parent @param {ChildNode[]} fresh */
function patchChildren(parent, fresh) {
  const shown = [...parent.childNodes];
  const common = Math.min(shown.length, fresh.length);
  // Children come and go before the equal ones at the end, as when a list gains a first row.
  let tail = 0;
  while (tail < common && shown.at(-1 - tail)?.isEqualNode(fresh.at(-1 - tail) ?? null)) ++tail;
  const head = common - tail;
  for (const spare of shown.splice(head, shown.length - common)) spare.remove();
  for (const added of fresh.splice(head, fresh.length - common)) {
    parent.insertBefore(added, shown[head] ?? null);
  }
  shown.forEach((node, index) => patchNode(node, fresh[index]));
}
