import { get } from '../core/api.js';
import { h } from '../core/dom.js';
import { to } from '../core/route.js';
import { destinationLink } from '../ui/destinations.js';
import { badge, card, heading, nameLink, notice, unconfigured } from '../ui/parts.js';
import { column, table } from '../ui/table.js';
import { queueBadges, statusFigure } from './queue-views.js';

export function tablesPage() {
  function view([{ tables }, { queues }]) {
    const queueOf = (each) => queues.find((queue) => queue.name === each.queue);
    const counted = (title, status, classes = '') =>
      column(title, (each) => statusFigure(queueOf(each)?.[status.toLowerCase()], status, each.queue), `number ${classes}`);
    return [
      heading('Tables', { about: 'Database tables whose rows become items.' }),
      tables.map(({ name, error, advice }) => [
        error && notice('bad', h('strong', `${name} is not running. `), error),
        advice && notice('warn', h('strong', `${name} needs an index. `), h('code', advice)),
      ]),
      card(null, table([
        column('Name', (each) => nameLink(to.queue(each.queue), each.name)),
        column('State', (each) => [badge(each.error ? 'FAILED' : 'ACTIVE'), queueOf(each) && queueBadges(queueOf(each))]),
        column('Table', (each) => h('code', each.table), 'minor'),
        column('Sends to', (each) => destinationLink(each.to), 'minor'),
        counted('Ready', 'READY'),
        counted('Running', 'RUNNING', 'minor'),
        counted('Failed', 'FAILED'),
        counted('Done', 'DONE', 'minor'),
      ], tables, { none: unconfigured('tables', 'table.NAME.name') })),
    ];
  }
  return { title: 'Tables', load: () => Promise.all([get('tables'), get('queues')]), view };
}
