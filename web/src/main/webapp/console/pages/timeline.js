// What happened to an item, in order.

import { h } from '../core/dom.js';
import { duration, localTime, relative, withoutPackage, words } from '../core/format.js';
import { clipped, toneOf } from '../ui/parts.js';
import { isDueLater } from './item-views.js';

export function timeline(item) {
  const { status, createdAt, startedAt, finishedAt, runAt } = item;
  const ended = status === 'DONE' || status === 'CANCELLED';
  return h('ol.timeline',
    moment('Created', createdAt),
    item.failures.map(({ attempt, startedAt: began, failedAt, error }) =>
      moment(`Attempt ${attempt} failed`, failedAt, 'bad', took(began, failedAt), clipped(error, withoutPackage(error)))),
    (status === 'RUNNING' || status === 'DONE') && startedAt && moment('Started', startedAt, 'busy'),
    ended && moment(words(status), finishedAt, toneOf(status), status === 'DONE' && took(startedAt, finishedAt)),
    isDueLater(item) && moment('Due', runAt, null, relative(runAt)),
    status === 'READY' && !isDueLater(item) && moment('Waiting for its turn'),
    status === 'TODO' && moment('Waiting on a to-do list'),
    status === 'FAILED' && moment('Waiting for a person'));
}

const took = (from, until) => from && until && `after ${duration(Math.max(0, new Date(until) - new Date(from)))}`;

const moment = (title, time, tone, aside, detail) =>
  h('li.moment', { class: tone },
    h('div', h('span.name', title), ' ', h('small', aside)),
    time && h('small', h('time', { datetime: time }, localTime(time))),
    detail && h('small', detail));
