import { get, post } from '../core/api.js';
import { h } from '../core/dom.js';
import { count, plural, withoutPackage } from '../core/format.js';
import { path, to } from '../core/route.js';
import { action } from '../ui/action.js';
import { destinationLink } from '../ui/destinations.js';
import { card, clipped, empty, facts, figure, heading, link, muted, nameLink, unconfigured, when } from '../ui/parts.js';
import { actionsColumn, column, table } from '../ui/table.js';
import { itemTable } from './item-views.js';
import { queueTable } from './queue-views.js';

const TO_DO_SHOWN = 20;
const TO_DO_QUEUES = 4;

export function routersPage() {
  const view = ({ routers }) => [
    heading('Routers'),
    card(null, table([
      column('Router', (router) => nameLink(to.router(router.name), router.name)),
      column('Events', ({ events }) => muted(clipped(events.join(', '), events.map(withoutPackage).join(', '))), 'wide minor'),
      column('Releases', releases, 'minor'),
      column('Next', (router) => when(router.nextRelease), 'minor'),
      column('Queues', (router) => count(router.queues), 'number minor'),
      column('To do', (router) => figure(router.todo, to.router(router.name)), 'number'),
      column('Ready', (router) => figure(router.ready, to.router(router.name)), 'number'),
      column('Failed', (router) => figure(router.failed, to.router(router.name), 'bad'), 'number'),
      actionsColumn(runButton),
    ], routers, { none: unconfigured('routers', 'wt.router.1') })),
  ];
  return { title: 'Routers', load: () => get('routers'), view };
}

export function routerPage(query, name) {
  async function load() {
    const [{ routers }, all] = await Promise.all([get('routers'), get('queues')]);
    const router = routers.find((each) => each.name === name);
    if (!router) throw new Error(`There is no router ${name}.`);
    const queues = all.queues.filter((queue) => router.queueNames.includes(queue.name));
    return { router, queues, toDo: await newestToDo(queues) };
  }

  const view = ({ router, queues, toDo }) => [
    heading(name, {
      parent: link('#/routers', 'Routers'),
      actions: [h('a.button', { href: to.send('event', router.events[0]) }, 'Send an event'), runButton(router)],
    }),
    card(null, facts({
      Events: router.events.map((event) => h('div', h('code', event))),
      Releases: releases(router),
      'Next release': router.nextRelease && when(router.nextRelease),
      'Sends results to': router.to && destinationLink(router.to),
    })),
    card('Queues', queueTable(queues)),
    (!router.immediate || toDo.length > 0) &&
      card('To-do list', itemTable(toDo, { none: empty('Nothing is waiting for the next release') }),
        router.todo > toDo.length && muted(`${count(toDo.length)} of ${count(router.todo)}`)),
  ];
  return { title: name, load, view };
}

async function newestToDo(queues) {
  const pages = await Promise.all(queues.filter((queue) => queue.todo > 0).slice(0, TO_DO_QUEUES)
    .map((queue) => get('items', { queue: queue.name, status: 'TODO', limit: TO_DO_SHOWN })));
  return pages.flatMap((page) => page.items).sort((a, b) => b.id - a.id).slice(0, TO_DO_SHOWN);
}

const releases = (router) => (router.immediate ? 'at once' : router.timetable);

function runButton({ name, immediate, todo }) {
  return action('Run now', async () => {
    const { released } = await post(path`routers/${name}/process`);
    return `Released ${plural(released, 'item')} of ${name}.`;
  }, { unless: immediate && todo === 0 && 'An immediate router keeps no to-do list' });
}
