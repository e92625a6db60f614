import { h } from '../core/dom.js';
import { badge, clipped, nothing, queueLink } from './parts.js';
import { column, table } from './table.js';

const LINE_LENGTH = 300;

const asText = (value, indent) =>
  typeof value === 'string' ? value : JSON.stringify(value, null, indent);

/** Text as it is, and anything else as JSON. It can scroll, so the keyboard can reach it. */
export const payload = (value) => h('pre', { tabindex: 0 }, asText(value, 2));

export const payloadLine = (value) =>
  value == null ? nothing() : h('code', clipped(asText(value).slice(0, LINE_LENGTH)));

/** What each queue of a function answered. */
export function answers(queues, showQueue = queueLink) {
  return table([
    column('Queue', (answer) => showQueue(answer.queue)),
    column('Status', (answer) => badge(answer.status)),
    column('Result', (answer) => outcome(answer), 'wide wrapped'),
  ], queues, { key: (answer) => answer.queue });
}

export function outcome({ error, result }) {
  if (error) return h('span.toned.bad', error);
  return result == null ? nothing() : payload(result);
}
