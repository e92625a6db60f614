// A line chart over time. It is drawn in percentages, so it fits any width without being measured.

import { h } from '../core/dom.js';
import { localTime } from '../core/format.js';
import { redraw } from '../core/live.js';

const TIME_TICKS = 4;

/** The chart that is being read with the pointer or the arrow keys, and at which point. */
let reading = null;

/**
 * @param {object} chart
 * @param {string} chart.title
 * @param {string[]} chart.times
 * @param {{name: string, tone: string, values: Array<?number>, lately: ?number}[]} chart.lines
 * @param {string} chart.lately The time that the lines' headline figures cover.
 * @param {(value: number) => string} chart.format
 */
export function chart({ title, times, lines, lately, format }) {
  const highest = Math.max(0, ...lines.flatMap((line) => line.values));
  const top = roundUp(highest);
  const last = times.length - 1;
  const x = (index) => (100 * index) / Math.max(last, 1);
  const y = (value) => 100 - (100 * value) / top;
  const at = reading?.title === title && last >= 0 ? Math.min(reading.index, last) : null;
  const label = (value) => (value == null ? '–' : format(value));
  return h('figure.card.chart', { key: title },
    h('figcaption',
      h('h3', title, h('small', at === null ? lately : `at ${localTime(times[at]).slice(11, 19)}`)),
      h('div.legend', lines.map((line) =>
        h('span', { class: line.tone }, h('b', label(at === null ? line.lately : line.values[at])), line.name)))),
    h('svg.plot', { role: 'img', 'aria-label': `${title}, at most ${format(highest)}`, ...reader(title, last, at) },
      [0, top / 2, top].map((value) => gridLine(`${y(value)}%`, (highest > 0 || !value) && format(value))),
      last > 0 && timeLabels(times, x),
      h('svg.lines', { viewBox: '0 0 100 100', preserveAspectRatio: 'none' },
        lines.map((line, index) => trace(line, index === 0, x, y))),
      at !== null && h('line.cursor', { x1: `${x(at)}%`, x2: `${x(at)}%`, y1: 0, y2: '100%' })));
}

/** To a number whose half is round too. */
function roundUp(value) {
  const unit = 10 ** Math.floor(Math.log10(value || 1));
  return unit * [1, 2, 3, 4, 6, 8, 10].find((step) => step * unit >= value);
}

const gridLine = (y, label) => [
  h('line.grid', { x1: 0, x2: '100%', y1: y, y2: y }),
  h('text.value', { x: -8, y, dy: 4 }, label),
];

function timeLabels(times, x) {
  return Array.from({ length: TIME_TICKS }, (_, tick) => {
    const index = Math.round(((times.length - 1) * (tick + 0.5)) / TIME_TICKS);
    return h('text.time', { x: `${x(index)}%`, y: '100%', dy: 17 }, localTime(times[index]).slice(11, 16));
  });
}

/** A line breaks where it has no value. One that is not the main line also breaks while it is zero. */
function trace({ tone, values }, main, x, y) {
  const runs = [[]];
  values.forEach((value, index) => {
    const flat = !main && !value && !values[index - 1] && !values[index + 1];
    if (value == null || flat) runs.push([]);
    else runs.at(-1).push([x(index).toFixed(2), y(value).toFixed(2)]);
  });
  const outline = (close) =>
    runs.filter((run) => run.length > 0).map((run) => `M${run.join('L')}${close(run)}`).join('');
  return h('g', { class: tone },
    main && h('path.area', { d: outline((run) => `V100H${run[0][0]}Z`) }),
    h('path.trace', { d: outline(() => 'h0') }));
}

function reader(title, last, at) {
  const read = (index) => {
    reading = index === null ? null : { title, index: Math.max(0, index) };
    redraw();
  };
  return {
    tabindex: 0,
    onpointermove(event) {
      const { left, width } = event.currentTarget.getBoundingClientRect();
      read(Math.round(((event.clientX - left) / width) * last));
    },
    onkeydown(event) {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (step) read(at === null ? last : at + step);
    },
    onpointerleave: () => read(null),
    // Later, because removing a focused chart blurs it in the middle of a redraw.
    onblur: () => queueMicrotask(() => read(null)),
  };
}
