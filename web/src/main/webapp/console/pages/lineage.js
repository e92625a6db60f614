// The path of one piece of work, through its items and the files that they read and wrote.

import { h } from '../core/dom.js';
import { words } from '../core/format.js';
import { to } from '../core/route.js';
import { diagram } from '../flow/diagram.js';
import { card, muted, toneOf } from '../ui/parts.js';

/** A queue's name tells what kind of thing its items belong to. */
const OWNED_QUEUE = /^(?:signalbox\.(function|join|directory|jms|table)\.(.+)|wt\.(router)\.(.+)\.\d+)$/;

export function lineage({ items, edges, files, truncated }, currentId) {
  const fileId = (index) => `file ${index}`;
  const boxes = [
    ...items.map((item) => itemBox(item, item.id === currentId)),
    ...files.map(({ name, written }, index) =>
      ({ id: fileId(index), icon: 'audit', title: name, notes: [[written ? 'File written' : 'File read']] })),
  ];
  const arrows = [
    ...edges,
    ...files.map(({ item, written }, index) =>
      (written ? { from: item, to: fileId(index) } : { from: fileId(index), to: item })),
  ];
  return card('Lineage',
    boxes.length > 1
      ? h('div.lineage', diagram(boxes, arrows, { gap: 36 }))
      : h('p.padded.muted', 'No other item led to this one, or came of it.'),
    truncated && muted(`Only ${items.length} items are shown`));
}

function itemBox({ id, queue, status }, current) {
  const [kind, name] = queue.match(OWNED_QUEUE)?.slice(1).filter(Boolean) ?? ['queue', queue];
  const notes = [[`#${id}`], [words(status), toneOf(status)]];
  return { id, href: to.item(id), icon: kind, title: name, notes, current, tone: status === 'FAILED' && 'bad' };
}
