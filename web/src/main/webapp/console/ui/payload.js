import { h } from '../core/dom.js';
import { badge, clipped, nothing, queueLink } from './parts.js';
import { column, table } from './table.js';

const LINE_LENGTH = 300;

const asText = (value, indent) =>
  typeof value === 'string' ? value : JSON.stringify(value, null, indent);

/** Text as it is, and anything else as JSON. It can scroll, so the keyboard can reach it. */
export const payload = (value) => h('pre', { tabindex: 0 }, asText(value, 2));

/** Bytes arrive as base64, and look like any text. So text that decodes to text is shown both ways. */
export function decoded(value) {
  if (typeof value !== 'string' || !/^[A-Za-z0-9+/]{6,}={0,2}$/.test(value)) return null;
  try {
    const bytes = Uint8Array.from(atob(value), (letter) => letter.charCodeAt(0));
    // As a stream, because a long payload may have been cut within a character.
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
    return !/[^\P{Cc}\t\r\n]/u.test(text) && h('div.decoded', h('small', 'Read as base64'), payload(text));
  } catch {
    return null;
  }
}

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
