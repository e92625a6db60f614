// Draws boxes and arrows. Each connected part is a picture of its own, so that the page can wrap them.

import { h } from '../core/dom.js';
import { compact, plural } from '../core/format.js';
import { redraw } from '../core/live.js';
import { icon } from '../ui/icons.js';
import { separated } from '../ui/parts.js';
import { connectedParts, layOut } from './layout.js';

/**
 * @typedef {object} Box
 * @property {string | number} id
 * @property {string} title
 * @property {string} icon
 * @property {Array<[string, string?]>} notes Texts, each with its tone.
 * @property {?string} [href]
 * @property {string} [tone]
 * @property {boolean} [current]
 * @property {number} [backlog] Shown on the way in.
 */

const LEAST_WIDTH = 140;
const HEIGHT = 46;
const ROW_HEIGHT = 62;
const TITLE_LENGTH = 28;
const LETTER_WIDTH = 7.6;
const TURN = 26;
/** A fitted picture shrinks no further than this, and then scrolls. */
const SMALLEST_SCALE = 0.7;

/** The box under the pointer or the focus, whose arrows stand out. */
let pointedAt = null;

/**
 * @param {Box[]} boxes
 * @param {{from: *, to: *, label?: string}[]} arrows
 * @param {{gap: number, inlet?: number}} room Between columns, and before the first for its backlog.
 */
export function diagram(boxes, arrows, { gap, inlet = 2 }) {
  return connectedParts(boxes, arrows).map((part) => {
    const { places, routes, height, columnCount } = layOut(part, ROW_HEIGHT);
    const longest = Math.max(...part.boxes.map((box) => shorten(box.title).length));
    const boxWidth = Math.max(LEAST_WIDTH, Math.ceil(40 + longest * LETTER_WIDTH));
    const left = (place) => inlet + place.column * (boxWidth + gap);
    const width = left({ column: columnCount }) - gap + (routes.some((route) => route.back) ? TURN : 2);
    const fed = new Set(part.arrows.map((arrow) => arrow.to));
    const style = { '--least-width': `${width * SMALLEST_SCALE}px` };
    return h('svg.diagram', { key: part.boxes[0].id, width, height, viewBox: `0 0 ${width} ${height}`, style },
      routes.map((route) => drawArrow(route, left, boxWidth)),
      part.boxes.map((box) => {
        const place = places.get(box.id);
        return h('g', { key: box.id, transform: `translate(${left(place)} ${place.y})` },
          drawInlet(box, fed.has(box.id)), drawBox(box, boxWidth));
      }));
  });
}

/** In the middle, since names often differ only at their ends. */
const shorten = (title) =>
  title.length > TITLE_LENGTH ? `${title.slice(0, TITLE_LENGTH / 2)}…${title.slice(1 - TITLE_LENGTH / 2)}` : title;

function drawArrow({ arrow, from, to, lanes, back }, left, width) {
  let [x, y] = [left(from) + width, from.y];
  let d = `M${x} ${y}`;
  const curveTo = (endX, endY) => {
    // Between columns it bends early, to arrive level under the backlog. Within one it turns round.
    const turn = x === left(to) ? -TURN : TURN;
    const bend = x + (endX - x) * 0.4;
    d += endX === x
      ? `C${x + turn} ${y} ${x + turn} ${endY} ${endX} ${endY}`
      : `C${bend} ${y} ${bend} ${endY} ${endX} ${endY}`;
    [x, y] = [endX, endY];
  };
  for (const lane of lanes) {
    curveTo(left(lane) + (back ? width : 0), lane.y);
    x = left(lane) + (back ? 0 : width);
    d += `H${x}`;
  }
  curveTo(left(to), to.y);
  const lit = pointedAt === arrow.from || pointedAt === arrow.to;
  return h('g.arrow', { class: lit && 'lit' },
    h('path', { d, class: arrow.label && 'dashed' }),
    arrow.label && h('text', { x: left(to) - 8, y: to.y + (y < from.y ? -13 : 21) }, arrow.label));
}

function drawInlet({ backlog }, fed) {
  const label = backlog > 0 && compact(backlog);
  const width = label && 12 + 6.5 * label.length;
  return [
    !fed && label && h('g.arrow', h('path', { d: 'M-56 0H0' })),
    (fed || label) && h('path.head', { d: 'M0 0l-7-4v8z' }),
    label && h('g.backlog',
      h('title', `${plural(backlog, 'item')} waiting`),
      h('rect', { x: -10 - width, y: -9, width, height: 18, rx: 9 }),
      h('text', { x: -10 - width / 2, y: 4 }, label)),
  ];
}

function drawBox({ id, href, title, icon: symbol, notes, tone, current }, width) {
  const point = (at) => () => {
    pointedAt = at;
    queueMicrotask(redraw);
  };
  const events = { onpointerenter: point(id), onpointerleave: point(null), onfocus: point(id), onblur: point(null) };
  return h(href ? 'a.box' : 'g.box', { href, class: tone, 'aria-current': current && 'true', ...events },
    h('title', `${title}: ${notes.map(([text]) => text).join(', ')}`),
    h('rect', { y: -HEIGHT / 2, width, height: HEIGHT, rx: 7 }),
    icon(symbol, { x: 10, y: -16 }),
    h('text.title', { x: 32, y: -3.5 }, shorten(title)),
    h('text.notes', { x: 11, y: 14 },
      separated(notes.map(([text, noteTone]) => h('tspan', { class: noteTone ?? 'plain' }, text)), ' · ')));
}
