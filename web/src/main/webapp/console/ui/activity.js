// The throughput and latency charts, for one queue or for all.

import { get } from '../core/api.js';
import { h } from '../core/dom.js';
import { compact, duration, span } from '../core/format.js';
import { withQuery } from '../core/route.js';
import { chart } from './chart.js';
import { tabs } from './parts.js';

const WINDOWS = ['5m', '15m', '1h', '6h', '24h'];
const DEFAULT_WINDOW = '15m';
const HEADLINE_SECONDS = 60;

export async function loadActivity(window = DEFAULT_WINDOW, queue) {
  return { window, ...(await get('series', { window, queue })) };
}

/** @param {string} address The page's own, to which the chosen window is added. */
export function activity({ window, stepSeconds, points }, address) {
  const times = points.map((point) => point.at);
  const latest = points.slice(-Math.ceil(HEADLINE_SECONDS / stepSeconds));
  const lately = `last ${span(Math.max(latest.length, 1) * stepSeconds)}`;
  const rate = (name, tone) => ({
    name,
    tone,
    values: points.map((point) => point[name] / stepSeconds),
    lately: mean(latest, (point) => point[name] / stepSeconds, () => 1),
  });
  const latency = (title, member) => chart({
    title, times, lately,
    format: duration,
    lines: [{
      tone: 'busy',
      values: points.map((point) => point[member]),
      lately: mean(latest, (point) => point[member], (point) => point.done + point.failed),
    }],
  });
  return [
    h('div.subheading',
      h('h2', 'Activity'),
      tabs('Time shown', WINDOWS.map((title) =>
        ({ title, href: withQuery(address, { window: title }), current: title === window })))),
    h('div.charts',
      chart({ title: 'Throughput', times, lately, format: perSecond, lines: [rate('done', 'good'), rate('failed', 'bad')] }),
      latency('Time waiting', 'waitMillis'),
      latency('Time running', 'runMillis')),
  ];
}

const perSecond = (value) => `${compact(value < 1 ? Number(value.toPrecision(2)) : value)}/s`;

function mean(points, valueOf, weightOf) {
  const known = points.filter((point) => valueOf(point) != null);
  const sum = (termOf) => known.reduce((total, point) => total + termOf(point), 0);
  return sum(weightOf) ? sum((point) => valueOf(point) * weightOf(point)) / sum(weightOf) : null;
}
