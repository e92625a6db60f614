import { get, getRecent } from '../core/api.js';
import { h } from '../core/dom.js';
import { path, to } from '../core/route.js';
import { pager } from '../ui/pager.js';
import {
  badge, card, choiceTabs, empty, facts, figure, heading, link, nameLink, nothing, queueLink, separated, unconfigured, when,
} from '../ui/parts.js';
import { actionsColumn, column, isAimingAtRow, table } from '../ui/table.js';

const STATUSES = ['RUNNING', 'STALLED', 'DONE', 'CANCELLED'];

const queueLinks = ({ queues }) => separated(queues.map(queueLink));

const callLink = ({ name }) => h('a.button', { href: to.send('call', name) }, 'Call');

export function functionsPage() {
  const view = ({ functions }) => [
    heading('Functions'),
    card(null, table([
      column('Function', ({ name, partial }) => [nameLink(to.function(name), name), partial && badge('PARTIAL')]),
      column('Queues', (each) => h('span.clipped', queueLinks(each)), 'wide minor'),
      column('Output agent', ({ outputAgent }) => (outputAgent ? queueLink(outputAgent) : nothing()), 'minor'),
      column('Open requests', ({ name, open }) => figure(open, to.function(name)), 'number'),
      column('Stalled', ({ name, stalled }) => figure(stalled, to.function(name, { status: 'STALLED' }), 'warn'), 'number'),
      actionsColumn(callLink),
    ], functions, { none: unconfigured('functions', 'function.NAME.queues') })),
  ];
  return { title: 'Functions', load: () => get('functions'), view };
}

export function functionPage({ status, before }, name) {
  const load = () =>
    Promise.all([getRecent('functions'), get(path`functions/${name}/requests`, { status, before, limit: 50 })]);

  function view([{ functions }, { requests, next }]) {
    const definition = functions.find((each) => each.name === name);
    return [
      heading(name, { parent: link('#/functions', 'Functions'), actions: callLink({ name }) }),
      definition && card(null, facts({
        Queues: queueLinks(definition),
        'Output agent': definition.outputAgent && queueLink(definition.outputAgent),
        'If a queue fails': definition.partial ? 'A call returns the other answers' : 'A call fails',
      })),
      card('Requests', [
        table([
          column('Request', ({ id }) => link(to.request(name, id), `#${id}`)),
          column('Status', (request) => badge(request.status)),
          column('Sent by', (request) => request.caller ?? nothing(), 'minor'),
          column('Created', (request) => when(request.createdAt), 'number'),
          column('Finished', (request) => when(request.finishedAt), 'number minor'),
        ], requests, { key: (request) => request.id, none: empty('No such requests', 'Calls are not listed here.') }),
        pager('before', next),
      ], choiceTabs('Status', STATUSES, status, (each) => to.function(name, { status: each }))),
    ];
  }
  return { title: name, load, view, holds: isAimingAtRow };
}
