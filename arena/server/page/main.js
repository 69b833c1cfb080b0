// Shows the view that the address names, and keeps it up to date.
'use strict';

const pollMilliseconds = 3000;

/** Each page's view, and who may see it. @type {Map<string, [(visit: Visit) => Promise<View>, string]>} */
const contestViews = new Map([
  ['', [homeView, 'all']],
  ['rules', [rulesView, 'all']],
  ['join', [joinView, 'all']],
  ['standings', [ladderView, 'standings']],
  ['watch', [watchView, 'standings']],
  ['games', [gameListView, 'standings']],
  ['game', [servedGameView, 'standings']],
  ['final', [finalView, 'standings']],
  ['team', [teamView, 'members']],
  ['upload', [uploadView, 'members']],
  ['editor', [editorView, 'team']],
  ['host', [overviewView, 'host']],
  ['teams', [teamsView, 'host']],
  ['finals', [finalsView, 'host']],
  ['acts', [actsView, 'host']],
]);

/** @param {Visit} visit */
async function viewFor(visit) {
  const [makeView, readers] = contestViews.get(visit.route.page) ?? [];
  const { role } = known.session;
  if (!makeView) return messageView('Not found', 'This contest has nothing at that address.');
  if (readers === 'all' || (readers === 'standings' && seesStandings())) return makeView(visit);
  if (role === 'visitor') {
    const text = 'This page is for those who take part. Open the link that you were given.';
    return messageView('Sign in with your link', text);
  }
  if (readers === 'members' || readers === role) return makeView(visit);
  return messageView('Not your page', `This page is for ${isHost() ? 'teams' : 'the host'}.`);
}

/** @param {unknown} error */
const statusOf = (error) => (error instanceof ApiError ? error.status : null);

class ContestPage {
  #visit = new Visit();
  #path = '';

  /** Whether the view could not be made, for a cause that may pass. */
  #failed = false;

  /** @param {boolean} afresh whether to ask again who the reader is */
  async show(afresh) {
    this.#visit.end();
    const visit = (this.#visit = new Visit());
    byId('view').ariaBusy = 'true';
    this.#failed = false;
    let view;
    try {
      if (afresh || !known.contest || !known.session)
        await Promise.all([readSession(), readContest()]);
      drawFrame(visit.route.page);
      view = await viewFor(visit);
    } catch (error) {
      if (visit.leaving.aborted) return;
      if (statusOf(error) === 401 && !afresh) return void this.show(true);
      view = this.#failureView(error);
    }
    if (!visit.leaving.aborted) this.#present(view, visit.route);
  }

  /** @param {unknown} error */
  #failureView(error) {
    const status = statusOf(error);
    if (status === null) console.error(error);
    if (status === 404) return messageView('Not found', messageOf(error));
    this.#failed = status === 0;
    const retry = actionButton('Try again', () => this.show(true));
    return messageView('This page cannot be shown', messageOf(error), retry);
  }

  /** @param {View} view @param {Route} route */
  #present({ title, sections }, { page, numbers, query }) {
    const main = byId('view');
    const path = [page, numbers[0], query.team, query.before].join('/');
    const { scrollY: offset } = window;
    const label = document.activeElement?.ariaLabel;
    main.replaceChildren(...sections.filter((section) => !!section));
    sweepCharts();
    // A filter changes only the query. The reader then keeps their place, and their control.
    const same = [...main.querySelectorAll('select')].find((each) => each.ariaLabel === label);
    if (this.#path) (same ?? main).focus({ preventScroll: true });
    scrollTo(0, path === this.#path ? offset : 0);
    this.#path = path;
    main.ariaBusy = 'false';
    document.title = [title, known.contest && contestTitle()].filter(Boolean).join(' · ');
  }

  async poll() {
    if (document.hidden) return;
    try {
      await readContest();
      if (this.#failed) await this.show(true);
      else await this.#visit.refresh();
      if (known.session) drawFrame(this.#visit.route.page);
      showTrouble('');
    } catch (error) {
      if (statusOf(error) === 401) return this.checkSession();
      if (!this.#failed)
        showTrouble(`${messageOf(error)} This page may be out of date. Trying again…`);
    }
  }

  /** A link may have been reissued, or another one opened in a second tab. */
  async checkSession() {
    if (known.session && (await readSession().catch(() => false))) await this.show(false);
  }
}

async function startContestPage() {
  const page = new ContestPage();
  byId('theme').addEventListener('click', toggleTheme);
  addEventListener('themechange', sweepCharts);
  addEventListener('hashchange', () => page.show(false));
  addEventListener('remake', () => page.show(true));
  addEventListener('stale', () => page.poll());
  addEventListener('focus', () => page.checkSession());
  document.addEventListener('visibilitychange', () => page.poll());
  setInterval(tickCountdowns, 1000);
  await page.show(true);
  for (;;) {
    await new Promise((wake) => setTimeout(wake, pollMilliseconds));
    await page.poll();
  }
}

startContestPage();
