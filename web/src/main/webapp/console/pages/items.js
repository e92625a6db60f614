import { get, getRecent } from '../core/api.js';
import { h } from '../core/dom.js';
import { count } from '../core/format.js';
import { redraw } from '../core/live.js';
import { go, path, to } from '../core/route.js';
import { action } from '../ui/action.js';
import { actOnAll, ITEM_ACTIONS } from '../ui/bulk.js';
import { form, input } from '../ui/form.js';
import { pager } from '../ui/pager.js';
import { card, empty, heading, refused } from '../ui/parts.js';
import { column, isAimingAtRow } from '../ui/table.js';
import { filterForm, filterOf, inWords } from './item-filter.js';
import { itemTable } from './item-views.js';

const PAGE_SIZE = 50;
const MOST_PORTIONS = 5;

export function itemsPage(query) {
  const filter = filterOf(query);
  const filtered = Object.keys(filter).length > 0;
  const selected = new Set();

  async function load() {
    const [found, { queues }] = await Promise.all([search(filter, query.before), getRecent('queues')]);
    const listed = new Set(found.items.map((item) => item.id));
    selected.forEach((id) => listed.has(id) || selected.delete(id));
    return { ...found, queueNames: queues.map((queue) => queue.name) };
  }

  function checkbox(label, items) {
    const chosen = items.filter((item) => selected.has(item.id)).length;
    function onchange(event) {
      items.forEach((item) => (event.target.checked ? selected.add(item.id) : selected.delete(item.id)));
      redraw();
    }
    const indeterminate = chosen > 0 && chosen < items.length;
    return h('input', { type: 'checkbox', 'aria-label': label, checked: chosen === items.length, indeterminate, onchange });
  }

  /** Acts on the selection, or without one on all matches. */
  function button([name, { verb, statuses }], items, complete) {
    const some = selected.size > 0;
    const able = items.filter((item) => (!some || selected.has(item.id)) && statuses.includes(item.status));
    const unseenMay = !some && !complete && (!filter.status || statuses.includes(filter.status));
    async function run() {
      const targets = name === 'move' ? await moveTargets(able[0]) : undefined;
      const outcome = some
        ? await actOnAll(name, { ids: able.map((item) => item.id).join(',') }, { targets })
        : await actOnAll(name, filter, { targets, about: inWords(filter) });
      if (outcome) selected.clear();
      return outcome;
    }
    return action(some ? verb : `${verb} all`, run, {
      unless: (!some && !filtered && 'Select items, or set a filter') ||
        (able.length === 0 && !unseenMay && 'No item here has a status that allows this'),
    });
  }

  function view({ items, next, refusal, queueNames }) {
    const complete = next == null && !query.before;
    const extent = complete ? `${count(items.length)} found` : `${count(items.length)} on this page`;
    return [
      heading('Items', { actions: idForm() }),
      filterForm(filter, queueNames),
      refusal ? refused(refusal) : card(null, [
        items.length > 0 && h('div.toolbar',
          h('span', { class: selected.size > 0 ? 'name' : 'muted' }, selected.size > 0 ? `${selected.size} selected` : extent),
          h('div.buttons', Object.entries(ITEM_ACTIONS).map((each) => button(each, items, complete)))),
        itemTable(items, {
          first: column(checkbox('Select all on this page', items), (item) => checkbox(`Select item ${item.id}`, [item])),
          none: next != null
            ? empty('No match among the newer items', 'Choose Older to search further, or narrow the search.')
            : empty(filtered ? 'No item matches' : 'No items yet'),
        }),
        pager('before', next),
      ]),
    ];
  }

  return { title: 'Items', load, view, holds: () => selected.size > 0 || isAimingAtRow() };
}

/** The node gives a slow search only so long, so a page can take several portions. */
async function search(filter, before) {
  const found = { items: [], next: before };
  try {
    for (let portion = 0; portion < MOST_PORTIONS; portion++) {
      const page = await get('items', { ...filter, before: found.next, limit: PAGE_SIZE - found.items.length });
      found.items.push(...page.items);
      found.next = page.next;
      if (page.next == null || found.items.length >= PAGE_SIZE) break;
    }
    return found;
  } catch (error) {
    // The form stays, so that a bad filter can be corrected.
    if (error.status === 400) return { items: [], refusal: error.message };
    throw error;
  }
}

async function moveTargets(sample) {
  if (!sample) return (await get('queues')).queues.filter((queue) => queue.destination).map((queue) => queue.name);
  const { moveTargets: targets, queue } = await get(path`items/${sample.id}`, { display: true });
  if (targets.length === 0) throw new Error(`No other queue can run the items of ${queue}.`);
  return targets;
}

const idForm = () =>
  form('jump', ({ id }) => go(to.item(id.replace('#', ''))),
    input('id', { required: true, pattern: '#?[0-9]+', inputmode: 'numeric', placeholder: 'Go to item #', 'aria-label': 'Go to item number' }));
