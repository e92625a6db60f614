// The rows of the first page: each thing that needs a person, with the way to deal with it.

import { h } from '../core/dom.js';
import { count, plural, secondsSince, span, withoutPackage } from '../core/format.js';
import { to } from '../core/route.js';
import { action } from '../ui/action.js';
import { actOnAll } from '../ui/bulk.js';
import { icon } from '../ui/icons.js';
import { clipped } from '../ui/parts.js';
import { enableButton, pauseButton } from './queue-actions.js';

const LONG_WAIT_SECONDS = 300;

const concern = (tone, symbol) => (key, href, title, detail, ...buttons) =>
  h('li.concern', { key, class: tone },
    icon(symbol),
    h('div.what', h('a.name', { href }, title), h('span.muted', detail)),
    h('div.buttons', buttons));

const fault = concern('bad', 'warning');
const failure = concern('bad', 'failed');
const warning = concern('warn', 'warning');
const delay = concern('warn', 'schedule');
const pause = concern('warn', 'paused');

/** What keeps work from running at all. */
export function urgentConcerns({ attention, services, tables, nodes }) {
  // A table is a service too, and is listed once.
  const isTable = (service) => tables.some((table) => table.name === service.name && table.error);
  return [
    ...attention.problems.map((problem) => fault(problem, '#/nodes', 'This node is not ready', problem)),
    ...services.filter((service) => service.state === 'FAILED' && !isTable(service)).map(({ name, error }) =>
      fault(`service ${name}`, '#/services', `Service ${name} has failed`, clipped(error))),
    ...tables.filter((table) => table.error).map(({ name, error }) =>
      fault(`table ${name}`, '#/tables', `Table ${name} is not running`, clipped(error))),
    ...nodes.filter((node) => !node.alive).map(({ id, name, seenAt }) =>
      fault(`node ${id}`, '#/nodes', `Node ${name} is silent`, `Last seen ${span(secondsSince(seenAt))} ago`)),
    ...attention.disabledQueues.map((queue) =>
      fault(`disabled ${queue.name}`, to.queue(queue.name), `${queue.name} has disabled threads`,
        `${count(queue.disabled)} of ${count(queue.threads)} stopped after an error`, enableButton(queue))),
  ];
}

export function failureConcerns({ attention }) {
  return attention.failures.map(({ queue, cause, count: failed, example }) => {
    const filter = { status: 'FAILED', queue, cause };
    return failure(`failed ${queue} ${cause}`, to.items(filter), `${count(failed)} failed on ${queue}`,
      clipped(example, withoutPackage(example ?? cause)),
      action('Retry all', () => actOnAll('retry', filter, { about: { Queue: queue, Cause: cause } })));
  });
}

export function otherConcerns({ attention, nodes }) {
  return [
    ...[...Map.groupBy(attention.stalledItems, (item) => item.queue)].map(stalledHandlers),
    ...attention.stalledRequests.map(({ function: name, count: stalled }) =>
      warning(`requests ${name}`, to.function(name, { status: 'STALLED' }),
        `${plural(stalled, 'stalled request')} of ${name}`, 'An item failed or was cancelled')),
    ...attention.joins.flatMap(lateJoin),
    ...attention.pausedQueues.map((queue) =>
      pause(`paused ${queue.name}`, to.queue(queue.name), `${queue.name} is paused`,
        `${plural(queue.ready, 'item')} waiting`, pauseButton(queue))),
    ...attention.unconfiguredQueues.map(({ name, todo, ready, failed }) =>
      warning(`removed ${name}`, to.items({ queue: name }), `${name} is no longer configured`,
        `It still holds ${plural(todo + ready + failed, 'item')}, which can be moved`)),
    longWait(attention.oldestWaiting),
    ...nodes.filter((node) => node.alive && (node.differs || node.error)).map(oddNode),
    vacuumBlocker(attention.vacuumBlocker),
  ].filter(Boolean);
}

function stalledHandlers([queue, items]) {
  const longest = Math.max(...items.map((item) => secondsSince(item.startedAt)));
  return delay(`stalled ${queue}`, to.items({ queue, stalled: true }),
    `${plural(items.length, 'stalled handler')} on ${queue}`, `Running for ${span(longest)}`);
}

const lateJoin = ({ name, overdue, timedOut }) => [
  overdue > 0 && delay(`overdue ${name}`, to.join(name, { state: 'OPEN' }),
    `${count(overdue)} overdue in join ${name}`, 'Still open well past the time-out'),
  timedOut > 0 && delay(`timed out ${name}`, to.join(name, { state: 'TIMED_OUT' }),
    `${count(timedOut)} timed out in join ${name}`, 'Parts are missing: fire or discard them'),
];

const longWait = (oldest) =>
  oldest?.seconds >= LONG_WAIT_SECONDS &&
  delay('oldest', to.item(oldest.id), `An item has waited ${span(oldest.seconds)}`,
    `#${oldest.id} on ${oldest.queue} is the oldest that is due`);

const oddNode = ({ id, name, differs, error }) =>
  warning(`node ${id}`, '#/nodes',
    differs ? `Node ${name} has another configuration` : `Node ${name} could not refresh`,
    clipped(error ?? 'Give every node the same file, and refresh config'));

const vacuumBlocker = (blocker) =>
  blocker &&
  warning('vacuum', null, 'A long transaction slows the database',
    `Session ${blocker.pid} (${blocker.application || 'unnamed'}) holds back vacuum${blocker.seconds ? `, for ${span(blocker.seconds)} now` : ''}`);
