// How items appear, on whichever page lists them.

import { secondsSince, withoutPackage } from '../core/format.js';
import { badge, clipped, figure, itemLink, muted, when } from '../ui/parts.js';
import { column, table } from '../ui/table.js';

export const itemBadges = (item) => [
  badge(item.status),
  item.status === 'RUNNING' && item.stalled && badge('STALLED'),
  item.status === 'RUNNING' && item.cancelRequested && badge('CANCELLING'),
  isDueLater(item) && badge(item.attempts > 0 ? 'RETRYING' : 'LATER'),
];

export const isDueLater = (item) => item.status === 'READY' && item.runAt && secondsSince(item.runAt) < 0;

/** @param {{first?: import('../ui/table.js').Column, none: *}} options */
export function itemTable(items, { first, none }) {
  const text = (title, member, classes) => column(title, (item) => item[member] && clipped(item[member]), classes);
  return table([
    first,
    column('Item', (item) => itemLink(item.id)),
    column('Status', itemBadges),
    text('Queue', 'queue', 'roomy'),
    text('Key', 'key', 'minor'),
    text('Group', 'group', 'minor'),
    column('Error', ({ error }) => error && muted(clipped(error, withoutPackage(error))), 'wide'),
    column('Attempts', (item) => figure(item.attempts), 'number minor'),
    column('Created', (item) => muted(when(item.createdAt)), 'number minor'),
  ].filter(Boolean), items, { key: (item) => item.id, none });
}
