// Acts on many items in one dialog: it counts them, asks, and then shows the progress.

import { get, post } from '../core/api.js';
import { h } from '../core/dom.js';
import { count, plural } from '../core/format.js';
import { withQuery } from '../core/route.js';
import { closeButton, openDialog } from './dialog.js';
import { field, form, select } from './form.js';
import { facts, notice, refused } from './parts.js';

const MOST_REASONS = 5;

/** What can be done to an item, and in which statuses. */
export const ITEM_ACTIONS = {
  retry: {
    verb: 'Retry', past: 'Retried', statuses: ['FAILED'],
    effect: 'A failed item gets all its attempts again.',
  },
  cancel: {
    verb: 'Cancel', past: 'Cancelled', statuses: ['TODO', 'READY', 'RUNNING', 'FAILED'], danger: true,
    effect: 'A cancelled item never runs again. A running one is asked to stop.',
  },
  move: {
    verb: 'Move', past: 'Moved', statuses: ['TODO', 'READY', 'FAILED'],
    effect: 'A failed item stays failed on its new queue.',
  },
  delete: {
    verb: 'Delete', past: 'Deleted', statuses: ['TODO', 'READY', 'FAILED', 'DONE', 'CANCELLED'], danger: true,
    effect: 'A deleted item is gone for good, with its payload.',
  },
};

export const targetField = (queues) =>
  field('To the queue', select('to', [['', 'Choose…'], ...queues], { required: true }));

/**
 * @param {keyof ITEM_ACTIONS} name
 * @param {object} filter As for a search.
 * @param {{about?: object, targets?: string[]}} options The filter in words, and where a move may go.
 * @returns {Promise<string | undefined>} Once the dialog has closed, what was done.
 */
export async function actOnAll(name, filter, { about, targets } = {}) {
  const action = ITEM_ACTIONS[name];
  const dialog = openDialog(`${action.verb} items`, counting(0));
  const closed = new Promise((resolve) => dialog.element.addEventListener('close', resolve));
  const tally = { done: 0, skipped: 0, reasons: new Set() };
  const show = (...content) => {
    dialog.show(content);
    if (!dialog.element.contains(document.activeElement)) dialog.element.querySelector('button').focus();
  };
  try {
    const { total, before } = await countMatches({ ...filter, action: name }, dialog);
    const fields = await Promise.race([closed, new Promise((confirm) =>
      show(question(action, total, about, targets, confirm)))]);
    for (let next = before; next != null && dialog.element.open; ) {
      show(progress(action, tally, total), h('div.buttons', closeButton('Stop')));
      const portion = await post(withQuery(`items/bulk/${name}`, { ...filter, ...fields, before: next }));
      tally.done += portion.done;
      tally.skipped += portion.skipped;
      portion.reasons.forEach((reason) => tally.reasons.add(reason));
      next = portion.next;
    }
    if (tally.reasons.size === 0) dialog.close();
    else show(skipped(action, tally), h('div.buttons', closeButton('Close')));
  } catch (error) {
    show(refused(error.message), h('div.buttons', closeButton('Close')));
  }
  await closed;
  return tally.done > 0 ? summary(action, tally) : undefined;
}

/** Its `before` keeps the action off the items that arrive after they were counted. */
async function countMatches(filter, dialog) {
  let { count: total, before, next } = await get('items/count', filter);
  while (next != null && dialog.element.open) {
    dialog.show(counting(total));
    const portion = await get('items/count', { ...filter, before: next });
    total += portion.count;
    next = portion.next;
  }
  return { total, before };
}

const counting = (total) => [
  h('p', `Counting… ${total ? count(total) : ''}`),
  h('div.buttons', closeButton('Back')),
];

function question({ verb, effect, danger }, total, about, targets, confirm) {
  if (total === 0) {
    return [h('p', 'No matching item has a status that allows this.'), h('div.buttons', closeButton('Close'))];
  }
  return form('stack', confirm,
    h('p', 'This applies to ', h('strong', plural(total, 'item')), '. ', effect),
    about && facts(about),
    targets && targetField(targets),
    h('div.buttons',
      closeButton('Back'),
      h('button', { class: danger ? 'danger' : 'primary' }, `${verb} ${plural(total, 'item')}`)));
}

const progress = ({ past }, { done, skipped: passed }, total) => [
  h('progress', { max: total, value: done + passed, 'aria-label': 'Progress' }),
  h('p', { role: 'status' }, `${past} ${count(done)} of ${count(total)}.`),
];

const summary = ({ past }, { done }) => `${past} ${plural(done, 'item')}.`;

const skipped = (action, tally) => [
  h('p', `${summary(action, tally)} Skipped ${count(tally.skipped)}:`),
  [...tally.reasons].slice(0, MOST_REASONS).map((reason) => notice('warn', reason)),
];
