// What the send page can send. Each kind says whom it is for, what else it needs, and where it goes.

import { getRecent } from '../core/api.js';
import { path } from '../core/route.js';

const namesIn = (list, namesOf) => async () => [...new Set((await getRecent(list))[list].flatMap(namesOf))];

const functionNames = namesIn('functions', (each) => each.name);

const OPTIONS = ['key', 'group', 'priority', 'runAt', 'attributes'];

export const KINDS = {
  event: {
    title: 'Event',
    about: 'Goes to every router that takes its class.',
    nameLabel: 'Event class',
    names: namesIn('routers', (router) => router.events),
    fields: ['type', 'targetClass'],
    inputLabel: 'Target',
    options: ['args', ...OPTIONS],
    request: (event, target) => ['events', { event, target }],
  },
  item: {
    title: 'Item',
    about: 'Goes straight to a named queue.',
    nameLabel: 'Queue',
    names: namesIn('queues', ({ name, destination }) => (destination === `queue:${name}` ? name : [])),
    options: OPTIONS,
    request: (name, input) => [path`queues/${name}/items`, { input }],
  },
  part: {
    title: 'Part',
    about: 'Goes to every join of its event type.',
    nameLabel: 'Event type',
    names: namesIn('joins', (join) => join.eventType),
    fields: ['instance', 'component'],
    options: OPTIONS,
    request: (name, input) => [path`joins/${name}/parts`, { input }],
  },
  call: {
    title: 'Call',
    about: 'Runs a function, and waits for its answers.',
    nameLabel: 'Function',
    names: functionNames,
    options: ['wait', 'group', 'priority', 'attributes'],
    request: (name, input) => [path`functions/${name}/calls`, { input }],
  },
  request: {
    title: 'Request',
    about: 'Runs a function durably, without waiting.',
    nameLabel: 'Function',
    names: functionNames,
    options: OPTIONS,
    request: (name, input) => [path`functions/${name}/requests`, { input }],
  },
};

/** The further fields, by their names in the API. `json` marks those that are not sent as text. */
export const FIELDS = {
  type: { label: 'Type', placeholder: 'optional' },
  targetClass: { label: 'Target class', placeholder: 'optional' },
  instance: { label: 'Instance', required: true },
  component: { label: 'Component', required: true },
  args: { label: 'Arguments', placeholder: '["a", 1]', json: true },
  key: { label: 'Key' },
  group: { label: 'Group' },
  priority: { label: 'Priority', placeholder: '1 runs first' },
  runAt: { label: 'Run at', placeholder: '2030-01-31T09:00:00Z' },
  wait: { label: 'Wait', placeholder: '30s' },
  attributes: { label: 'Attributes', placeholder: '{"region": "EU"}', json: true },
};
