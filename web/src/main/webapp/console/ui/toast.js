import { h, render } from '../core/dom.js';
import { icon } from './icons.js';

const SHOWN_MILLIS = { good: 5000, bad: 12_000 };
let toasts = [];
let nextKey = 0;

/** Says briefly how an action went. */
export function toast(message, tone = 'good') {
  const added = h('div.toast', { key: nextKey++, class: tone },
    icon(tone === 'good' ? 'done' : 'failed'), h('span', message));
  show([...toasts.slice(-2), added]);
  setTimeout(() => show(toasts.filter((other) => other !== added)), SHOWN_MILLIS[tone]);
}

function show(current) {
  toasts = current;
  render(document.getElementById('toasts'), toasts);
}
