// The search form. The URL holds the filter, under the names that the API uses.

import { h } from '../core/dom.js';
import { localTime, words } from '../core/format.js';
import { filled, go, to } from '../core/route.js';
import { field, form, input, select, suggesting } from '../ui/form.js';

const STATUSES = ['TODO', 'READY', 'RUNNING', 'FAILED', 'DONE', 'CANCELLED'];
const LABELS = {
  queue: 'Queue', status: 'Status', error: 'Error contains', key: 'Key', group: 'Group',
  from: 'Created from', until: 'Created before', cause: 'Cause', stalled: 'Stalled', ids: 'Items',
};
/** Links from other pages set these, and the form has no field for them. */
const CHIPS = ['cause', 'stalled', 'ids'];

const pick = (query, names) => filled(Object.fromEntries(names.map((name) => [name, query[name]])));

export const filterOf = (query) => pick(query, Object.keys(LABELS));

export const inWords = (filter) =>
  Object.fromEntries(Object.entries(filter).map(([name, value]) => [LABELS[name], value]));

export function filterForm(filter, queueNames) {
  const text = (name) => field(LABELS[name], input(name, { value: filter[name] }));
  const time = (name) => field(LABELS[name], input(name, { type: 'datetime-local', value: toField(filter[name]) }));
  const search = (fields) =>
    go(to.items({ ...pick(filter, CHIPS), ...fields, from: fromField(fields.from), until: fromField(fields.until) }));
  return form('card filters', search,
    field(LABELS.queue, suggesting('queue', queueNames, { value: filter.queue, placeholder: 'Any' })),
    field(LABELS.status, select('status', [['', 'Any'], ...STATUSES.map((status) => [status, words(status)])],
      { value: filter.status ?? '', onchange: (event) => event.target.form.requestSubmit() })),
    text('error'), text('key'), text('group'), time('from'), time('until'),
    h('div.buttons',
      h('button.primary', 'Search'),
      h('button', { type: 'reset', onclick: () => go(to.items()) }, 'Clear')),
    CHIPS.filter((name) => filter[name]).map((name) => chip(filter, name)));
}

const chip = (filter, name) =>
  h('div.chip', { key: name },
    h('span.clipped', `${LABELS[name]}: ${filter[name]}`),
    h('a', { href: to.items({ ...filter, [name]: null }), 'aria-label': `Remove the filter ${LABELS[name]}` }, '×'));

const toField = (time) => (Date.parse(time) ? localTime(time).slice(0, 16).replace(' ', 'T') : '');

const fromField = (value) => value && new Date(value).toISOString();
