import { h } from '../core/dom.js';

const RING = 'M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5Z';

/** Strokes on a grid of 16. */
const PATHS = {
  overview: 'M1.5 8.5h3l2-5.5 3 10 2-4.5h3',
  flow: 'M1.5 6h4v4h-4zM10.5 1.5h4v4h-4zM10.5 10.5h4v4h-4zM5.5 8H8M10.5 3.5H8v9h2.5',
  items: 'M7 2.25a4.75 4.75 0 1 0 0 9.5 4.75 4.75 0 0 0 0-9.5ZM10.5 10.5 14 14',
  queue: 'M2 5l6-3 6 3-6 3zM2 8.2l6 3 6-3M2 11.2l6 3 6-3',
  router: 'M1.5 8H6l4-4.5h4M6 8l4 4.5h4M12.2 1.5l2 2-2 2M12.2 10.5l2 2-2 2',
  function: 'M12 2.2c-2.5-.6-3.3.5-3.7 2.8l-.9 6c-.4 2.3-1.2 3.4-3.7 2.8M5 6.5h6',
  join: 'M1.5 3.5H5L9 8h5.5M1.5 12.5H5L9 8M12.2 5.7 14.5 8l-2.3 2.3',
  table: 'M2 2.5h12v11H2zM2 6.2h12M2 9.8h12M6 6.2v7.3',
  schedule: `${RING}M8 4.5V8l2.3 1.5`,
  service: 'M2 4.5h6M11.5 4.5H14M2 11.5h2.5M8 11.5h6M8 2.75h3.5v3.5H8zM4.5 9.75H8v3.5H4.5z',
  node: 'M2 2.5h12V7H2zM2 9h12v4.5H2zM4.5 4.75h.5M4.5 11.25h.5',
  audit: 'M3.5 1.75h6l3 3v9.5h-9zM6 8h4M6 11h4',
  send: 'M14 2 7 9M14 2 9.5 14 7 9 2 6.5z',
  directory: 'M1.75 3h4.5l1.5 2h6.5v8H1.75z',
  jms: 'M1.75 3.5h12.5v9H1.75zM2 4l6 4.7L14 4',
  failed: `${RING}M5.8 5.8l4.4 4.4M10.2 5.8l-4.4 4.4`,
  done: `${RING}M5.2 8.2l2 2 3.6-4`,
  paused: `${RING}M6.5 5.8v4.4M9.5 5.8v4.4`,
  warning: 'M8 2 14.5 13.5h-13zM8 6.5v3M8 11.5v.01',
  menu: 'M2 4h12M2 8h12M2 12h12',
  user: 'M8 2.25a2.75 2.75 0 1 0 0 5.5 2.75 2.75 0 0 0 0-5.5ZM2.75 14c.4-2.6 2.5-4 5.25-4s4.85 1.4 5.25 4',
};

export function icon(name, place = {}) {
  const size = { width: 16, height: 16, viewBox: '0 0 16 16' };
  return h('svg.icon', { ...size, 'aria-hidden': 'true', ...place }, h('path', { d: PATHS[name] }));
}
