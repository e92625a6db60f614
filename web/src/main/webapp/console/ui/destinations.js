import { to } from '../core/route.js';
import { link, nothing } from './parts.js';

const PAGES = {
  queue: to.queue,
  router: to.router,
  function: to.function,
  join: () => '#/joins',
  table: () => '#/tables',
  schedule: () => '#/schedules',
};

/** The page about a kind of thing with this name. Folders and JMS queues appear only in the flow. */
export const pageOf = (kind, name) => PAGES[kind]?.(name) ?? '#/flow';

/** @param {?string} destination Such as `queue:Mail`. */
export const destinationLink = (destination) =>
  destination ? link(pageOf(...destination.split(':')), destination) : nothing();
