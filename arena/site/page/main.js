// Shows the view that the address names, and follows a run that is still being played.
'use strict';

/** @typedef {(run: Run, route: Route, leaving: AbortSignal) => View | null | Promise<View | null>} ViewMaker */

/** @type {Map<string, ViewMaker>} */
const viewMakers = new Map(
  Object.entries({
    '': standingsView,
    rounds: roundsView,
    bracket: bracketView,
    crosstable: crosstableView,
    bot: botView,
    games: gamesView,
    game: gameView,
    rules: runRulesView,
  }),
);

/** @param {string} title @param {string} text @returns {View} */
function notice(title, text) {
  const back = el('a', { href: '#/' }, 'Back to the results');
  return { title, sections: [pageHead(title), card('', el('p', {}, text), back)] };
}

/** @param {Run} run @param {Route} route @param {AbortSignal} leaving */
async function makeView(run, route, leaving) {
  try {
    return (
      (await viewMakers.get(route.page)?.(run, route, leaving)) ??
      notice('Not found', 'This run has nothing at that address.')
    );
  } catch (error) {
    console.error(error);
    return notice('This page cannot be shown', error instanceof Error ? error.message : '');
  }
}

/** @param {Run} run @param {Route} route @param {number | null} silentSince */
function showFrame(run, route, silentSince) {
  /** @type {([string, string] | false | undefined)[]} */
  const tabs = [
    ['', run.tuning ? 'Parameters' : run.match ? 'Result' : 'Standings'],
    run.swiss && ['rounds', 'Rounds'],
    run.bracket && ['bracket', 'Bracket'],
    run.bots.length > 2 && ['crosstable', 'Crosstable'],
    ['games', 'Games'],
    ['rules', 'Rules'],
  ];
  const open = route.page === 'game' ? 'games' : route.page;
  updateChildren(
    byId('tabs'),
    tabs
      .filter((tab) => !!tab)
      .map(([page, name]) =>
        el('a', { href: address(page), 'aria-current': page === open && 'page' }, name),
      ),
  );
  byId('run-title').textContent = route.page ? titleOf(run) : 'Sungka Arena';
  byId('live').hidden = !run.live || silentSince !== null;
  byId('footer').textContent =
    silentSince === null
      ? `Sungka Arena · as of ${timeText(run.written)}`
      : `Sungka Arena · no update since ${timeText(silentSince)}`;
}

/**
 * Replaces only what differs, and keeps the focus and the scrolling, so that new results do not
 * disturb the reader.
 * @param {HTMLElement} parent @param {HTMLElement[]} children
 */
function updateChildren(parent, children) {
  const controls = () => [...parent.querySelectorAll('a, button, select')];
  const scrollers = () => [...parent.querySelectorAll('.scroll')];
  const focused = controls().findIndex((control) => control === document.activeElement);
  const offsets = scrollers().map((scroller) => scroller.scrollLeft);
  const old = [...parent.childNodes];
  children.forEach((child, index) => {
    if (!old[index]) parent.append(child);
    else if (child.querySelector('canvas') || !old[index].isEqualNode(child))
      old[index].replaceWith(child);
  });
  for (const spare of old.slice(children.length)) spare.remove();
  scrollers().forEach((scroller, index) => {
    scroller.scrollLeft = offsets[index] ?? 0;
  });
  const control = controls()[focused];
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}

/** A cache may hold the page of an older arena, which cannot read the new data. @param {Run} run */
function leavesOldPage(run) {
  const fresh = `?${run.page}`;
  if (run.page === pageVersion || location.search === fresh) return false;
  location.replace(fresh + location.hash);
  return true;
}

/** Whether the game on show differs in the two, as after an appeal. @param {Run[]} runs */
async function gameDiffers(...runs) {
  const { page, numbers } = currentRoute();
  if (page !== 'game' || runs[0].edition === runs[1].edition) return false;
  const before = JSON.stringify(await loadReplay(runs[0], numbers[0]));
  return before !== JSON.stringify(await loadReplay(runs[1], numbers[0]));
}

class Site {
  #leaving = new AbortController();
  #pulse = new Pulse();
  #settled = false;
  #path = '';

  /** @type {number | null} */
  #silentSince = null;

  /** @param {Run} run @param {Stamp} stamp */
  constructor(run, stamp) {
    this.run = run;
    this.#pulse.hear(stamp);
    this.#checkPulse();
  }

  /** Returns whether the run has fallen silent, or come back. */
  #checkPulse() {
    const before = this.#silentSince;
    this.#silentSince = this.run.live && !this.#pulse.isAlive ? this.#pulse.latest : null;
    return this.#silentSince !== before;
  }

  /** @param {boolean} moved whether the address changed, or only the results */
  async show(moved) {
    const route = currentRoute();
    showFrame(this.run, route, this.#silentSince);
    if (this.#settled && !moved) return;
    this.#leaving.abort();
    const { signal } = (this.#leaving = new AbortController());
    const main = byId('view');
    main.ariaBusy = 'true';
    const view = await makeView(this.run, route, signal);
    if (signal.aborted) return;

    const [head, ...rest] = view.sections;
    const showsResults = !['game', 'rules'].includes(route.page);
    const status = showsResults && unfinishedBanner(this.run, this.#silentSince);
    const sections = [head, status, ...rest].filter((section) => !!section);
    const path = [route.page, ...route.numbers, route.query.page].join('/');
    const stays = path === this.#path && !this.#settled;
    if (!stays) main.replaceChildren();
    updateChildren(main, sections);
    sweepCharts();
    if (!stays && this.#path) {
      main.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    this.#path = path;
    this.#settled = view.settled ?? false;
    main.ariaBusy = 'false';
    document.title = [view.title, titleOf(this.run)].filter(Boolean).join(' · ');
  }

  /** Returns whether there were any. */
  async #loadNewResults() {
    const stamp = await loadStamp();
    this.#pulse.hear(stamp);
    if (stamp.stamp === this.run.stamp) return false;
    const run = await loadRun();
    if (leavesOldPage(run)) return false;
    if (this.#settled && (await gameDiffers(this.run, run))) {
      this.#settled = false;
      this.#path = '';
    }
    this.run = run;
    return true;
  }

  /** A finished run is watched too, since it may be resumed. */
  async follow() {
    for (;;) {
      await new Promise((wake) => setTimeout(wake, this.run.live ? 1000 : 10000));
      if (document.hidden) continue;
      // If the server is down, or the site is being copied, keep what is shown and look again.
      const isNew = await this.#loadNewResults().catch(() => false);
      if (this.#checkPulse() || isNew) await this.show(false).catch(console.error);
    }
  }
}

async function start() {
  byId('theme').addEventListener('click', toggleTheme);
  addEventListener('themechange', sweepCharts);
  const [run, stamp] = await Promise.all([loadRun(), loadStamp()]);
  if (leavesOldPage(run)) return;
  const site = new Site(run, stamp);
  addEventListener('hashchange', () => site.show(true));
  await site.show(true);
  await site.follow();
}

start().catch((error) => byId('view').replaceChildren(card('No results', error.message)));
