// Chart.js charts in the page's colours.
/* exported colour, chartBox, axis, line, lineLegend, barChart, pathChart, sweepCharts */
'use strict';

/** The theme's value of a CSS variable. @param {string} name */
const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/**
 * A chart that is drawn once it is on the page, and again in each new theme.
 * @param {string} label what it shows, for those who cannot see it
 * @param {() => import('chart.js').ChartConfiguration} configure
 */
function chartBox(label, configure) {
  if (!('Chart' in window)) return el('p', { class: 'note' }, `${label}. A chart needs Chart.js.`);
  const canvas = el('canvas', { role: 'img', 'aria-label': label });
  chartMakers.set(canvas, configure);
  return el('div', { class: 'chart' }, canvas);
}

/** @type {WeakMap<HTMLCanvasElement, () => import('chart.js').ChartConfiguration>} */
const chartMakers = new WeakMap();

/** Draws the charts that the page now has, after freeing all earlier ones. */
function sweepCharts() {
  if (!('Chart' in window)) return;
  for (const chart of Object.values(Chart.instances)) chart.destroy();
  const { fontFamily, fontSize } = getComputedStyle(document.documentElement);
  Object.assign(Chart.defaults.font, { family: fontFamily, size: 0.78 * parseFloat(fontSize) });
  Object.assign(Chart.defaults, {
    animation: false,
    borderColor: colour('line'),
    color: colour('quiet'),
    locale: 'en',
    maintainAspectRatio: false,
  });
  Chart.defaults.plugins.legend.display = false;
  Object.assign(Chart.defaults.interaction, { mode: 'nearest', axis: 'x', intersect: false });
  for (const canvas of document.querySelectorAll('canvas')) {
    const configure = chartMakers.get(canvas);
    if (configure) new Chart(canvas, configure());
  }
}

/** @type {object} */
const lineLegend = { display: true, align: 'end', labels: { boxHeight: 0, boxWidth: 20 } };

/** @param {string} text @param {object} settings */
function axis(text, settings = {}) {
  return { title: { display: text !== '', text }, ticks: { maxTicksLimit: 8 }, ...settings };
}

/** @param {string} label @param {string} tint @param {number[][]} path @param {object} settings */
function line(label, tint, path, settings = {}) {
  return {
    label,
    data: path.map(([x, y]) => ({ x, y })),
    borderColor: colour(tint),
    backgroundColor: colour(tint),
    borderWidth: 2,
    borderJoinStyle: /** @type {const} */ ('round'),
    pointRadius: 0,
    ...settings,
  };
}

/**
 * @param {string} across @param {string} counted
 * @param {{label: string, count: number, tint: string}[]} bars
 */
function barChart(across, counted, bars) {
  const told = bars.map(({ label, count }) => `${label}: ${count}`).join('; ');
  return chartBox(`${counted} by ${across}. ${told}`, () => ({
    type: 'bar',
    data: {
      labels: bars.map(({ label }) => label),
      datasets: [
        {
          label: counted,
          data: bars.map(({ count }) => count),
          backgroundColor: bars.map(({ tint }) => colour(tint)),
          borderRadius: 3,
          maxBarThickness: 72,
        },
      ],
    },
    options: {
      scales: {
        x: axis(across, { grid: { display: false }, ticks: { maxTicksLimit: 11 } }),
        y: axis(counted, { ticks: { maxTicksLimit: 6, precision: 0 } }),
      },
    },
  }));
}

/**
 * A value pair by pair, with dashed levels.
 * @param {string} name @param {[number, number][]} path
 * @param {{label: string, value: number, tint: string}[]} levels
 */
function pathChart(name, path, levels) {
  const [pairs, value] = path[path.length - 1];
  const end = Math.max(pairs, 1);
  return chartBox(`${name} is ${value.toFixed(2)} after ${countOf(pairs, 'pair')}`, () => ({
    type: 'line',
    data: {
      datasets: [
        line(name, 'accent', path),
        ...levels.map((level) =>
          line(
            level.label,
            level.tint,
            [
              [0, level.value],
              [end, level.value],
            ],
            { borderDash: [6, 5], borderWidth: 1.5 },
          ),
        ),
      ],
    },
    options: {
      plugins: { legend: lineLegend },
      scales: {
        x: axis('Pairs', { type: 'linear', max: end, ticks: { maxTicksLimit: 8, precision: 0 } }),
        y: axis('', { grace: '5%' }),
      },
    },
  }));
}
