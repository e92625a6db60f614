// The frame around every page: the menu, the account, and word of trouble.

import { session } from '../core/api.js';
import { h } from '../core/dom.js';
import { isHeld, isOpening, isPassing, redraw, setPaused, shown } from '../core/live.js';
import { icon } from './icons.js';
import { heading, refused } from './parts.js';

let menuOpen = false;

export function closeMenu() {
  menuOpen = false;
}

export const brand = (...more) =>
  h('div.brand', h('img', { src: 'console/logo.svg', alt: '', width: 24, height: 24 }), 'Signalbox', more);

export function shell(sections, signOut) {
  const stale = shown.error && isPassing(shown.error);
  return h('div.shell',
    h('a.skip', { href: '#/', onclick: skipToContent }, 'Skip to content'),
    h('aside.sidebar', { class: menuOpen && 'open' },
      brand(h('button.menu-button.quiet', { 'aria-expanded': `${menuOpen}`, onclick: toggleMenu },
        icon('menu'), 'Menu')),
      h('nav.menu', { 'aria-label': 'Console' }, menu(sections), account(stale, signOut))),
    h('div.content', { class: stale && 'stale' },
      stale && banner(),
      h('main', { tabindex: -1, 'aria-busy': isOpening() && 'true' }, shown.page && content())));
}

function content() {
  const { page, data, error } = shown;
  return h('div.stack', { key: page.address },
    data === undefined
      ? [heading(page.title), !isPassing(error) && refused(error.message)]
      : page.view(data));
}

function banner() {
  const since = shown.data && `Showing what was known at ${new Date(shown.loadedAt).toLocaleTimeString()}. `;
  return h('div.banner', { role: 'alert' },
    h('strong', shown.error.message.replace(/\.?$/, '. ')), since, 'Trying again…');
}

function menu(sections) {
  const entry = ({ path, title, icon: name }) =>
    h('li', h('a', { href: `#/${path}`, 'aria-current': path === shown.page?.section && 'page' },
      icon(name), title));
  return [...Map.groupBy(sections, (section) => section.group)].map(([group, members]) => [
    group && h('h2', group),
    h('ul', members.map(entry)),
  ]);
}

function account(stale, signOut) {
  const [state, tone] = stale ? ['Offline', 'bad'] : isHeld() ? ['Held'] : ['Live', 'good'];
  return h('div.account',
    h('div',
      h('span.pulse', { class: tone }, state),
      h('button.quiet', { onclick: () => setPaused(!shown.paused), title: 'Whether this page updates itself' },
        shown.paused ? 'Go live' : 'Hold')),
    h('div',
      h('span.user', icon('user'), session.user),
      h('button.quiet', { onclick: signOut }, 'Sign out')));
}

function toggleMenu() {
  menuOpen = !menuOpen;
  redraw();
}

/** The fragment is the route, so the link cannot use it. */
function skipToContent(event) {
  event.preventDefault();
  document.querySelector('main').focus();
}
