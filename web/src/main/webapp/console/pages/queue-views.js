// How queues appear, on whichever page lists them.

import { h } from '../core/dom.js';
import { count, span } from '../core/format.js';
import { to } from '../core/route.js';
import { badge, figure, meter, muted, nameLink, nothing, tiles } from '../ui/parts.js';
import { actionsColumn, column, table } from '../ui/table.js';
import { enableButton, pauseButton } from './queue-actions.js';

export const queueBadges = (queue) => [
  queue.paused && badge('PAUSED'),
  queue.disabled > 0 && badge('DISABLED'),
  queue.stalled > 0 && badge('STALLED'),
  !queue.destination && badge('REMOVED'),
];

/** A count of items in one status that leads to them, on one queue or else on all. */
export const statusFigure = (number, status, queue) =>
  figure(number, to.items({ queue, status }), status === 'FAILED' && 'bad');

export function queueTable(queues, none) {
  const counted = (title, status, classes = '') =>
    column(title, (queue) => statusFigure(queue[status.toLowerCase()], status, queue.name), `number ${classes}`);
  return table([
    column('Queue', (queue) => [nameLink(to.queue(queue.name), queue.name), queueBadges(queue)], 'wide wrapped'),
    column('Threads in use', threadsInUse, 'number minor'),
    queues.some((queue) => queue.waitLists.length > 0) &&
      column('Wait lists', (queue) => muted(queue.waitLists.map(count).join(' · ')), 'number minor'),
    queues.some((queue) => queue.todo > 0) && counted('To do', 'TODO', 'minor'),
    counted('Ready', 'READY'),
    column('Oldest', (queue) => age(queue.oldestWaitingSeconds), 'number minor'),
    counted('Failed', 'FAILED'),
    counted('Done', 'DONE', 'minor'),
    actionsColumn((queue) => [queue.disabled > 0 && enableButton(queue), pauseButton(queue)]),
  ].filter(Boolean), queues, { none });
}

/** Quick items are claimed ahead, so more of them than there are threads can count as running. */
function threadsInUse({ running, threads }) {
  const used = Math.min(running, threads);
  return [figure(used), muted(` / ${count(threads)}`), meter(used, threads)];
}

const age = (seconds) => (seconds ? span(seconds) : nothing());

/** The queues' figures added up. With a `name`, they lead to that queue's items. */
export function queueTiles(queues, name) {
  const sum = (member) => queues.reduce((total, queue) => total + queue[member], 0);
  const total = (status) => statusFigure(sum(status.toLowerCase()), status, name);
  return tiles({
    'To do': total('TODO'),
    Ready: [total('READY'), sum('delayed') > 0 && h('small', ` ${count(sum('delayed'))} later`)],
    'Oldest waiting': age(Math.max(0, ...queues.map((queue) => queue.oldestWaitingSeconds))),
    Running: total('RUNNING'),
    Failed: total('FAILED'),
    Done: total('DONE'),
  });
}
