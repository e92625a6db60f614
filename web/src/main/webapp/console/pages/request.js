import { get, getExactly, post } from '../core/api.js';
import { h } from '../core/dom.js';
import { path, to } from '../core/route.js';
import { action } from '../ui/action.js';
import { ask } from '../ui/dialog.js';
import { badge, card, heading, link, notice } from '../ui/parts.js';
import { answers } from '../ui/payload.js';
import { itemTable } from './item-views.js';

const MOST_ITEMS = 100;

export function requestPage(query, name, id) {
  async function load() {
    const request = await getExactly(path`requests/${id}`);
    const ids = request.items.slice(0, MOST_ITEMS).join(',');
    return { request, items: ids ? (await get('items', { ids })).items : [] };
  }

  const view = ({ request, items }) => [
    heading(`Request #${id}`, {
      parent: link(to.function(request.function), request.function),
      status: badge(request.status),
      actions: [h('a.button', { href: to.item(id) }, 'Lineage'), cancelButton(request)],
    }),
    request.status === 'STALLED' &&
      notice('warn', 'One of its items failed or was cancelled. Retrying a failed item lets the request go on.'),
    card('Answers', answers(request.queues)),
    items.length > 0 && card('Items', itemTable(items, {})),
  ];
  return { title: `Request #${id} of ${name}`, load, view };
}

function cancelButton({ id, status }) {
  return action('Cancel', () => ask({
    title: `Cancel request #${id}`,
    verb: 'Cancel request',
    danger: true,
    content: h('p', 'Its unfinished items are cancelled, and the output agent does not run.'),
    run: () => post(path`requests/${id}/cancel`).then(() => `Cancelled request #${id}.`),
  }), { unless: (status === 'DONE' || status === 'CANCELLED') && 'The request has ended' });
}
