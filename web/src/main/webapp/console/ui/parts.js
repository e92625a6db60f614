// Small pieces that every page uses.

import { h } from '../core/dom.js';
import { count, localTime, relative, words } from '../core/format.js';
import { to } from '../core/route.js';

const TONES = {
  good: ['DONE', 'ACTIVE', 'ALIVE', 'FIRED'],
  busy: ['RUNNING', 'OPEN'],
  warn: ['PAUSED', 'STALLED', 'TIMED_OUT', 'REMOVED', 'DIFFERS', 'RETRYING'],
  bad: ['FAILED', 'DISABLED', 'SILENT'],
};

export function badge(state, tone = toneOf(state)) {
  return h('span.badge', { class: tone }, words(state));
}

export const toneOf = (state) => Object.keys(TONES).find((tone) => TONES[tone].includes(state));

export const link = (href, ...content) => h('a', { href }, content);

export const nameLink = (href, name) => h('a.name', { href }, name);

export const itemLink = (id) => link(to.item(id), `#${id}`);

export const queueLink = (name) => link(to.queue(name), name);

export const muted = (...content) => h('span.muted', content);

export const nothing = () => h('span.faint', '–');

/** One line, with the whole text on hover. */
export const clipped = (text, shown = text) => h('span.clipped', { title: text }, shown);

export const separated = (parts, separator = ', ') =>
  parts.filter(Boolean).map((part, index) => [index > 0 && separator, part]);

/** A count that recedes when it is zero, and otherwise may lead to what it counts. */
export function figure(number, href, tone) {
  if (!number) return h('span.faint', '0');
  return h(href ? 'a.figure' : 'span.figure', { href, class: tone }, count(number));
}

export function when(time) {
  return time ? h('time', { datetime: time, title: localTime(time) }, relative(time)) : nothing();
}

export function heading(title, { about, parent, status, actions } = {}) {
  return h('header.heading',
    h('div.titles',
      parent && h('div.parent', parent),
      h('div.title', h('h1', title), status),
      about && h('p.muted', about)),
    actions && h('div.buttons', actions));
}

export function card(title, content, aside) {
  return h('section.card', { key: title ?? 'card' },
    title && h('header', h('h2', title), aside),
    content);
}

export const empty = (title, ...hint) =>
  h('div.empty', h('p.name', title), hint.length > 0 && h('p.muted', hint));

/** What an empty page says about the key that would fill it. */
export const unconfigured = (things, key) =>
  empty(`No ${things} are configured`, 'Add ', h('code', key), ' to the configuration, and refresh ',
    link('#/services', 'config'), '.');

export const notice = (tone, ...content) => h('div.notice', { class: tone }, content);

/** Why what the person just asked for did not happen. A screen reader says it at once. */
export const refused = (message) => h('div.notice.bad', { role: 'alert' }, message);

/** Labelled values. Those without a value are left out. */
export function facts(values) {
  const present = Object.entries(values).filter(([, value]) => value || value === 0);
  return h('dl.facts', present.map(([label, value]) =>
    h('div', { key: label }, h('dt', label), h('dd', value))));
}

/** A row of large labelled figures. */
export function tiles(values) {
  return h('dl.tiles', Object.entries(values).map(([label, value]) =>
    h('div', h('dt', label), h('dd', value))));
}

/** A bar that repeats the figures beside it. */
export const meter = (value, max) => h('span.meter', { style: { '--share': `${(100 * value) / (max || 1)}%` } });

/** Links that choose one view of a page. */
export function tabs(label, choices) {
  return h('nav.tabs', { 'aria-label': label }, choices.map(({ title, href, current }) =>
    h('a', { href, 'aria-current': current && 'true' }, title)));
}

/** Tabs that narrow a list to one of some constants, or show all. */
export function choiceTabs(label, constants, chosen, hrefOf) {
  return tabs(label, [undefined, ...constants].map((each) =>
    ({ title: each ? words(each) : 'All', href: hrefOf(each), current: each === chosen })));
}
