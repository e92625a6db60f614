import { get } from '../core/api.js';
import { h } from '../core/dom.js';
import { compact, words } from '../core/format.js';
import { to } from '../core/route.js';
import { diagram } from '../flow/diagram.js';
import { pageOf } from '../ui/destinations.js';
import { card, heading, tabs, unconfigured } from '../ui/parts.js';

const ARROW_LABELS = { onTimeout: 'time-out', onLate: 'late', outputAgent: 'results' };
const KINDS = { jms: 'JMS queue', directory: 'Folder' };

export function flowPage({ size }) {
  const view = ([{ nodes, edges }, { tables }]) => [
    heading('Flow', {
      about: 'Where work goes. The number on an arrow is the backlog at its end.',
      actions: tabs('Size', [
        { title: 'Fit', href: '#/flow', current: size !== 'full' },
        { title: 'Full size', href: '#/flow?size=full', current: size === 'full' },
      ]),
    }),
    nodes.length === 0 ? card(null, unconfigured('routers or queues', 'queue.NAME.method')) : pictures(marked(nodes, tables), edges),
  ];

  function pictures(nodes, edges) {
    const linked = new Set(edges.flatMap((edge) => [edge.from, edge.to]));
    const { connected, alone } = Object.groupBy(nodes, (node) => (linked.has(node.id) ? 'connected' : 'alone'));
    const picture = (members) => h('div.flow', { class: size !== 'full' && 'fitted' },
      diagram(members.map((node) => box(node, edges)), edges.map(arrow), { gap: 76, inlet: 56 }));
    return [connected && card(null, picture(connected)), alone && card('On their own', picture(alone))];
  }
  return { title: 'Flow', load: () => Promise.all([get('flow'), get('tables')]), view };
}

const marked = (nodes, tables) => nodes.map((node) =>
  ({ ...node, stopped: node.kind === 'table' && tables.some(({ name, error }) => name === node.name && error) }));

function box({ id, kind, name, queues, waiting, running, failed, paused, stopped }, edges) {
  const states = [
    paused && ['Paused', 'warn'],
    failed > 0 && [`${compact(failed)} failed`, 'bad'],
    running > 0 && [`${compact(running)} running`, 'busy'],
    stopped && ['Not running', 'bad'],
  ].filter(Boolean);
  return {
    id,
    href: pageFor(kind, name, queues),
    icon: kind,
    title: name,
    notes: [[KINDS[kind] ?? words(kind)], ...states].slice(-2),
    tone: stopped || failed > 0 ? 'bad' : paused && 'warn',
    backlog: edges.find((edge) => edge.to === id)?.backlog ?? waiting,
  };
}

function pageFor(kind, name, queues) {
  if (kind === 'join') return to.join(name);
  if (kind in KINDS) return queues.length > 0 ? to.queue(queues[0]) : null;
  return pageOf(kind, name);
}

const arrow = (edge) => ({ from: edge.from, to: edge.to, label: ARROW_LABELS[edge.label] });
