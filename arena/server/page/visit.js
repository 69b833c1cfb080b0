// One stay on a view, and the data that it follows. A view makes its forms once, and puts all
// that can change in regions, which are drawn again after each poll.
/* exported Visit */
'use strict';

/** @template Data */
class Feed {
  #read;
  #reads = 0;

  /** @type {(() => void)[]} */
  #regions = [];

  /** @param {() => Promise<Data>} read @param {Data} data */
  constructor(read, data) {
    this.#read = read;
    this.data = data;
  }

  /** @param {(data: Data) => Child | (Child | Child[])[]} draw */
  region(draw) {
    const node = el('div', { class: 'region' });
    const redraw = () => {
      const fresh = el('div', {}, ...[draw(this.data)].flat());
      patchChildren(node, [...fresh.childNodes]);
    };
    this.#regions.push(redraw);
    redraw();
    return node;
  }

  redraw() {
    for (const redraw of this.#regions) redraw();
    if ([...document.querySelectorAll('canvas')].some((canvas) => !Chart.getChart(canvas))) {
      sweepCharts();
    }
  }

  async refresh() {
    const number = ++this.#reads;
    const data = await this.#read();
    if (number !== this.#reads) return; // a later read has overtaken this one
    this.data = data;
    this.redraw();
  }
}

class Visit {
  /** @type {Feed<any>[]} */
  #feeds = [];
  #ending = new AbortController();

  route = currentRoute();

  /** Fires when the reader leaves the view. */
  leaving = this.#ending.signal;

  /** @template Data @param {() => Promise<Data>} read */
  async watch(read) {
    const feed = new Feed(read, await read());
    this.#feeds.push(feed);
    return feed;
  }

  async refresh() {
    await Promise.all(this.#feeds.map((feed) => feed.refresh()));
  }

  end() {
    this.#ending.abort();
  }
}
