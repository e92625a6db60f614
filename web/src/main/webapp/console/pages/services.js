import { get, post } from '../core/api.js';
import { h } from '../core/dom.js';
import { plural } from '../core/format.js';
import { path } from '../core/route.js';
import { action } from '../ui/action.js';
import { tell } from '../ui/dialog.js';
import { badge, card, facts, heading, notice, when } from '../ui/parts.js';
import { actionsColumn, column, table } from '../ui/table.js';

export function servicesPage() {
  const view = ({ services }) => [
    heading('Services', { about: ['Refreshing ', h('code', 'config'), ' rereads the configuration on every node, without a restart.'] }),
    services.map(({ name, error }) => error && notice('bad', h('strong', `${name}: `), error)),
    card(null, table([
      column('Service', (service) => h('span.name', service.name)),
      column('State', ({ state }) => badge(state, state === 'RUNNING' ? 'good' : undefined), 'wide'),
      column('Refreshed', (service) => when(service.refreshedAt), 'number minor'),
      actionsColumn(({ name, refreshable }) =>
        action('Refresh', () => refresh(name), { unless: !refreshable && 'This service cannot be refreshed' })),
    ], services)),
  ];
  return { title: 'Services', load: () => get('services'), view };
}

async function refresh(name) {
  try {
    const { added, changed, removed } = await post(path`services/${name}/refresh`);
    if (added.length + changed.length + removed.length === 0) {
      return name === 'config' ? 'Refreshed config. Nothing had changed.' : `Refreshed ${name}.`;
    }
    tell(`Refreshed ${name}`, facts({ Added: names(added), Changed: names(changed), Removed: names(removed) }));
  } catch (error) {
    if (!error.problem?.problems) throw error;
    tell('The configuration is invalid', problems(error.problem.problems));
  }
  return undefined;
}

const names = (list) => list.length > 0 && h('ul', list.map((name) => h('li', h('code', name))));

const problems = (list) => [
  h('p', `Nothing was changed. Correct ${plural(list.length, 'problem')}, and refresh again.`),
  list.map(({ key, message }) => notice('bad', h('div', h('code.name', key)), message)),
];
