// Builds elements. Nothing here parses markup, so names and bots' output stay text.
/* exported el, svg, byId, card, table, figures, pageHead, choice, breakable */
'use strict';

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {string | number | boolean | undefined | EventListener} AttributeValue */
/** @typedef {Record<string, AttributeValue>} Attributes */

/**
 * A function is a listener for the event of that name, and `--name` is a CSS variable.
 * @template {HTMLElement | SVGElement} T
 * @param {T} node @param {Attributes} attributes @param {(Child | Child[])[]} children
 */
function furnish(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    if (typeof value === 'function') node.addEventListener(name, value);
    else if (name.startsWith('--')) node.style.setProperty(name, String(value));
    else node.setAttribute(name, String(value));
  }
  for (const child of children.flat()) {
    if (child || child === 0) node.append(child instanceof Node ? child : String(child));
  }
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {(Child | Child[])[]} children
 */
function el(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {(Child | Child[])[]} children
 */
function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** A name that can wrap between its words, as in my_bot or MyBot. @param {string} name */
function breakable(name) {
  const words = name.replace(/[_./]+|\p{Ll}(?=\p{Lu})/gu, '$&\n').split('\n');
  return words.flatMap((word, index) => (index > 0 ? [el('wbr'), word] : [word]));
}

/** @param {string} title @param {(Child | Child[])[]} children */
function card(title, ...children) {
  return el('section', { class: 'card' }, title && el('h2', {}, title), ...children);
}

/** @param {Child} title @param {Child[]} facts */
function pageHead(title, facts = []) {
  return el(
    'div',
    { class: 'page-head' },
    el('h1', {}, typeof title === 'string' ? breakable(title) : title),
    el(
      'ul',
      { class: 'facts' },
      facts.filter(Boolean).map((fact) => el('li', {}, fact)),
    ),
  );
}

/**
 * @template Row
 * @typedef {object} Column
 * @property {Child} head
 * @property {(row: Row) => Child | Child[]} cell
 * @property {string} [kind] classes: `num` aligns right, and a phone leaves out `wide`
 * @property {string} [sorted] the direction, if the rows are in this column's order. A phone keeps it.
 */

/** @template Row @param {(Column<Row> | false | null | undefined)[]} columns @param {Row[]} rows */
function table(columns, rows) {
  const shown = columns
    .filter((column) => !!column)
    .map((column) => (column.sorted ? { ...column, kind: `${column.kind ?? ''} kept` } : column));
  return el(
    'div',
    { class: 'scroll' },
    el(
      'table',
      {},
      el(
        'thead',
        {},
        el(
          'tr',
          {},
          shown.map(({ head, kind, sorted }) =>
            el('th', { class: kind, scope: 'col', 'aria-sort': sorted }, head),
          ),
        ),
      ),
      el(
        'tbody',
        {},
        rows.map((row) =>
          el(
            'tr',
            {},
            shown.map(({ cell, kind }) => el('td', { class: kind }, cell(row))),
          ),
        ),
      ),
    ),
  );
}

/** Large numbers, each with its label. @param {([string, Child] | false)[]} items */
function figures(items) {
  return el(
    'dl',
    { class: 'figures' },
    items.map((item) => item && el('div', {}, el('dt', {}, item[0]), el('dd', {}, item[1]))),
  );
}

/**
 * A labelled menu.
 * @param {string} label @param {[string | number, string][]} options values and their texts
 * @param {string} chosen @param {(value: string) => void} choose
 */
function choice(label, options, chosen, choose) {
  const menu = el(
    'select',
    { 'aria-label': label, change: () => choose(menu.value) },
    options.map(([value, text]) => el('option', { value, selected: `${value}` === chosen }, text)),
  );
  return el('label', { class: 'choice' }, el('span', {}, label), menu);
}
