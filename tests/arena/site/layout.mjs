// Measures a replay as the browser has drawn it.
import { page } from './browser.mjs';

/** Runs in the page. Gives what is wrong with the boards and the text inside `selector`. */
function faultsIn({ selector, onScreen }) {
  const root = document.querySelector(selector);
  const faults = [];
  const pieces = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [node, parent] = [walker.currentNode, walker.currentNode.parentElement];
    if (!node.textContent.trim() || parent.closest('.hand:not(.full), option')) continue;
    const range = new Range();
    range.selectNodeContents(node);
    const scale = parent instanceof SVGTextElement ? parent.getScreenCTM().a : 1;
    const size = parseFloat(getComputedStyle(parent).fontSize) * scale;
    for (const { left, right, top, bottom } of range.getClientRects()) {
      if (size < 10.99) faults.push(`“${node.textContent}” is ${size.toFixed(1)} px`);
      // A line's box is taller than its letters. A hand moves over the board, and a fact that does
      // not fit is left out.
      const [middle, facts] = [(top + bottom) / 2, parent.closest('.thought')];
      if (parent.closest('.hand') || (facts && middle > facts.getBoundingClientRect().bottom))
        continue;
      const end = Math.min(
        right,
        parent.closest('.titles')?.getBoundingClientRect().right ?? right,
      );
      const box = { left, right: end, top: middle - 0.4 * size, bottom: middle + 0.4 * size };
      pieces.push({ name: `“${node.textContent}”`, owner: parent, box });
    }
  }
  for (const owner of root.querySelectorAll('button, select, input, .timber, .pit circle'))
    pieces.push({
      name: owner.ariaLabel ?? owner.tagName,
      owner,
      box: owner.getBoundingClientRect(),
    });

  const belong = (a, b) =>
    a.contains(b) ||
    (a.matches('.timber') && b.closest('.board') === a.closest('.board')) ||
    (a.matches('.store circle') && b.matches('.stored'));
  pieces.forEach(({ name, owner, box }, index) => {
    const isOff = box.left < 0 || box.right > innerWidth + 0.5;
    if (isOff || (onScreen && (box.top < -0.5 || box.bottom > innerHeight + 0.5)))
      faults.push(`${name} is off the screen`);
    for (const other of pieces.slice(0, index)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > 0.5 && down > 0.5 && !belong(owner, other.owner) && !belong(other.owner, owner))
        faults.push(`${name} overlaps ${other.name}`);
    }
  });
  for (const part of root.querySelectorAll('.caption, .bot-name, .analysis p')) {
    if (part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 1)
      faults.push(`“${part.textContent}” is cut`);
  }
  for (const hull of root.querySelectorAll('path.timber')) {
    const { width, height } = hull.getBoundingClientRect();
    if (width > height !== innerWidth > innerHeight)
      faults.push('the board lies across the screen');
  }
  return faults;
}

/** Waits until the boards have been fitted to their boxes. */
export const settle = () =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

/** Overlaps, small or cut text, and with `onScreen` anything that needs scrolling to. */
export async function layoutFaults(selector, onScreen = true) {
  await settle();
  return page.evaluate(faultsIn, { selector, onScreen });
}

export const screens = [
  [320, 568],
  [360, 640],
  [390, 720],
  [568, 320],
  [667, 375],
  [844, 390],
  [768, 1024],
  [1024, 600],
  [1366, 768],
  [1920, 1080],
].map(([width, height]) => ({ width, height }));
