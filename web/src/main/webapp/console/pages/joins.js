import { get } from '../core/api.js';
import { h } from '../core/dom.js';
import { count, span } from '../core/format.js';
import { path, to } from '../core/route.js';
import { destinationLink } from '../ui/destinations.js';
import { pager } from '../ui/pager.js';
import {
  badge, card, choiceTabs, clipped, empty, facts, figure, heading, link, muted, nameLink, nothing, unconfigured, when,
} from '../ui/parts.js';
import { actionsColumn, column, table } from '../ui/table.js';
import { instanceButtons, lacks } from './instance.js';

const timeout = (join) => (join.timeoutSeconds ? span(join.timeoutSeconds) : nothing());

export function joinsPage() {
  const counted = (title, member, state, tone) =>
    column(title, (join) => figure(join[member], to.join(join.name, { state }), tone), 'number');
  const view = ({ joins }) => [
    heading('Joins'),
    card(null, table([
      column('Join', ({ name, inMemory }) => [nameLink(to.join(name), name), inMemory && badge('IN_MEMORY')]),
      column('Components', ({ components }) => muted(clipped(components.join(', ') || 'any')), 'wide minor'),
      column('Sends to', (join) => destinationLink(join.to), 'minor'),
      column('Time-out', timeout, 'number minor'),
      counted('Open', 'open', 'OPEN'),
      counted('Overdue', 'overdue', 'OPEN', 'warn'),
      counted('Timed out', 'timedOut', 'TIMED_OUT', 'warn'),
    ], joins, { none: unconfigured('joins', 'join.NAME.components') })),
  ];
  return { title: 'Joins', load: () => get('joins'), view };
}

export function joinPage({ state, after }, name) {
  const load = () => Promise.all([get('joins'), get(path`joins/${name}/instances`, { state, after, limit: 50 })]);

  function view([{ joins }, { instances, next }]) {
    const join = joins.find((each) => each.name === name);
    return [
      heading(name, {
        parent: link('#/joins', 'Joins'),
        actions: join && h('a.button', { href: to.send('part', join.eventType) }, 'Send a part'),
      }),
      join && card(null, facts({
        'Event type': join.eventType,
        Components: join.components.join(', '),
        'Time-out': timeout(join),
        'Sends to': destinationLink(join.to),
        Instances: `${count(join.open)} open, ${count(join.timedOut)} timed out`,
      })),
      card('Instances', [instanceTable(name, instances), pager('after', next)],
        choiceTabs('State', ['OPEN', 'TIMED_OUT', 'FIRED'], state, (each) => to.join(name, { state: each }))),
    ];
  }
  return { title: name, load, view };
}

function instanceTable(name, instances) {
  return table([
    column('Instance', ({ instance }) => h('span.clipped', nameLink(to.instance(name, instance), instance))),
    column('State', (each) => badge(each.state)),
    column('Still lacks', (each) => clipped(lacks(each)), 'wide'),
    column('Parts', (each) => count(each.partCount), 'number minor'),
    column('Opened', (each) => when(each.openedAt), 'number minor'),
    column('Due', (each) => when(each.dueAt), 'number minor'),
    actionsColumn((each) => instanceButtons(name, each), 'minor'),
  ], instances, { key: (each) => each.instance, none: empty('No such instances') });
}
