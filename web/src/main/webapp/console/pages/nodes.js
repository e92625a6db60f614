import { get } from '../core/api.js';
import { h } from '../core/dom.js';
import { badge, card, heading, muted, nothing, notice, when } from '../ui/parts.js';
import { column, table } from '../ui/table.js';

export function nodesPage() {
  const view = ([{ nodes }, { checks }]) => [
    heading('Nodes'),
    nodes.map(({ name, error }) => error && notice('bad', h('strong', `${name} could not refresh. `), error)),
    card('Cluster', table([
      column('Node', (node) => [h('span.name', node.name), node.self && muted(' (this one)')], 'wrapped'),
      column('State', (node) => badge(node.alive ? 'ALIVE' : 'SILENT')),
      column('Configuration', (node) => [h('code', node.configuration), ' ', node.differs && badge('DIFFERS')]),
      column('Group', (node) => node.group ?? nothing(), 'minor'),
      column('Started', (node) => when(node.startedAt), 'number minor'),
      column('Last seen', (node) => when(node.seenAt), 'number minor'),
    ], nodes, { key: (node) => node.id })),
    card('Health of this node', table([
      column('Check', (check) => h('span.name', check.name)),
      column('Status', ({ status }) => badge(status, status === 'UP' ? 'good' : 'bad')),
      column('', (check) => check.problem, 'wide wrapped'),
    ], checks)),
  ];
  return { title: 'Nodes', load: () => Promise.all([get('nodes'), health()]), view };
}

/** A node that is down answers 503, with the checks that say why. */
const health = () => get('health').catch((error) => (error.problem.checks ? error.problem : Promise.reject(error)));
