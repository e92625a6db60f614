import { get } from '../core/api.js';
import { h } from '../core/dom.js';
import { count, plural } from '../core/format.js';
import { redraw } from '../core/live.js';
import { path, to } from '../core/route.js';
import { activity, loadActivity } from '../ui/activity.js';
import { destinationLink } from '../ui/destinations.js';
import { input } from '../ui/form.js';
import { card, empty, facts, heading, link, meter, notice, when } from '../ui/parts.js';
import { column, table } from '../ui/table.js';
import { enableButton, newCopyButton, pauseButton, threadsButton } from './queue-actions.js';
import { queueBadges, queueTable, queueTiles } from './queue-views.js';

const isBuiltIn = (queue) => queue.name.startsWith('signalbox.');

export function queuesPage() {
  let sought = '';

  function oninput(event) {
    sought = event.target.value.trim().toLowerCase();
    redraw();
  }

  function view({ queues }) {
    const listed = queues.filter((queue) => queue.name.toLowerCase().includes(sought))
      .sort((a, b) => isBuiltIn(a) - isBuiltIn(b));
    return [
      heading('Queues', {
        actions: input('name', { type: 'search', placeholder: 'Filter by name', 'aria-label': 'Filter by name', oninput }),
      }),
      card(null, queueTable(listed, empty('No queue has such a name'))),
    ];
  }
  return { title: 'Queues', load: () => get('queues'), view };
}

export function queuePage(query, name) {
  const load = () => Promise.all([get(path`queues/${name}`), loadActivity(query.window, name)]);
  const view = ([queue, series]) => [
    heading(name, {
      parent: link('#/queues', 'Queues'),
      status: queueBadges(queue),
      actions: [
        h('a.button', { href: to.items({ queue: name }) }, 'Items'),
        newCopyButton(queue), threadsButton(queue), enableButton(queue), pauseButton(queue),
      ],
    }),
    !queue.destination && notice('warn', 'This queue is no longer configured, so nothing on it runs. ',
      link(to.items({ queue: name }), 'Move its items'), ', or configure it again.'),
    queueTiles([queue], name),
    activity(series, to.queue(name)),
    h('div.halves', details(queue), queue.waitLists.length > 0 && waitLists(queue)),
  ];
  return { title: name, load, view };
}

function details(queue) {
  return card('Details', facts({
    'Belongs to': queue.destination !== `queue:${queue.name}` && queue.destination && destinationLink(queue.destination),
    Threads: [count(queue.threads), queue.disabled > 0 && `, of which ${count(queue.disabled)} disabled`],
    Stalled: queue.stalled > 0 && link(to.items({ queue: queue.name, stalled: true }), plural(queue.stalled, 'handler')),
    'Processing class': queue.processingClass && h('code', queue.processingClass),
    Cancelled: link(to.items({ queue: queue.name, status: 'CANCELLED' }), plural(queue.cancelled, 'item')),
    Counted: when(queue.countedAt),
  }));
}

function waitLists({ waitLists: depths, waitListSize }) {
  const full = waitListSize ?? Math.max(...depths);
  return card('Wait lists', table([
    column('Priority', ({ name }) => name),
    column('Waiting', ({ depth }) =>
      [count(depth), waitListSize && ` of ${count(waitListSize)}`, meter(depth, full)], 'number'),
  ], depths.map((depth, index) => ({ name: index + 1, depth }))));
}
