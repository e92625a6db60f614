import { h } from '../core/dom.js';
import { badge, clipped, nothing, queueLink } from './parts.js';
import { column, table } from './table.js';

const LINE_LENGTH = 300;

const asText = (value, indent) =>
  typeof value === 'string' ? value : JSON.stringify(value, null, indent);

/** Text as it is, and anything else as JSON. It can scroll, so the keyboard can reach it. */
export const payload = (value) => h('pre', { tabindex: 0 }, asText(value, 2));

/** Bytes arrive as base64. Where they are text, they are shown as that. */
export function bytes(base64) {
  const text = textOf(base64);
  return h('div.bytes', h('small', text === null ? 'Bytes, as base64' : 'Bytes, as UTF-8 text'), payload(text ?? base64));
}

function textOf(base64) {
  try {
    const content = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    // As a stream, because a long payload may have been cut within a character.
    const text = new TextDecoder('utf-8', { fatal: true }).decode(content, { stream: true });
    return /[^\P{Cc}\t\r\n]/u.test(text) || (!text && base64) ? null : text;
  } catch {
    return null;
  }
}

export function payloadLine(value, base64 = false) {
  if (value == null) return nothing();
  const text = base64 ? textOf(value) ?? `Bytes, as base64: ${value}` : asText(value);
  return h('code', clipped(text.slice(0, LINE_LENGTH)));
}

/** What each queue of a function answered. */
export function answers(queues, showQueue = queueLink) {
  return table([
    column('Queue', (answer) => showQueue(answer.queue)),
    column('Status', (answer) => badge(answer.status)),
    column('Result', (answer) => outcome(answer), 'wide wrapped'),
  ], queues, { key: (answer) => answer.queue });
}

export function outcome({ error, result, base64 }) {
  if (error) return h('span.toned.bad', error);
  if (result == null) return nothing();
  return base64 ? bytes(result) : payload(result);
}
