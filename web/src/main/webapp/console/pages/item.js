import { get, getExactly, post, remove } from '../core/api.js';
import { h } from '../core/dom.js';
import { words } from '../core/format.js';
import { go, path, to, withQuery } from '../core/route.js';
import { action } from '../ui/action.js';
import { ITEM_ACTIONS, targetField } from '../ui/bulk.js';
import { ask } from '../ui/dialog.js';
import { card, empty, facts, heading, itemLink, link, muted, queueLink } from '../ui/parts.js';
import { bytes, payload } from '../ui/payload.js';
import { itemBadges } from './item-views.js';
import { lineage } from './lineage.js';
import { timeline } from './timeline.js';

const REQUEST_QUEUE = /^signalbox\.function\.(.+)$/;

export function itemPage(query, id) {
  const load = () => Promise.all([getExactly(path`items/${id}`, { display: true }), get(path`items/${id}/lineage`)]);
  const view = ([item, family]) => [
    heading(`Item #${item.id}`, {
      parent: link('#/items', 'Items'),
      status: itemBadges(item),
      actions: Object.keys(ITEM_ACTIONS).map((name) => button(name, item)),
    }),
    h('div.with-aside',
      h('div.stack',
        item.error && errorCard(item),
        payloadCard('Input', item, 'input') || card('Input', empty('No input')),
        payloadCard('Arguments', item, 'args'),
        payloadCard('Result', item, 'result'),
        Object.keys(item.attributes ?? {}).length > 0 && payloadCard('Attributes', item, 'attributes')),
      h('div.stack', details(item), card('Timeline', timeline(item)))),
    lineage(family, item.id),
  ];
  return { title: `Item #${id}`, load, view };
}

function errorCard({ status, error, stackTrace }) {
  return card(status === 'FAILED' ? 'Error' : 'Last error', [
    h('p.error', { class: status === 'FAILED' && 'toned bad' }, error),
    stackTrace && h('pre.stack-trace', { tabindex: 0, 'aria-label': 'Stack trace' }, stackTrace),
  ]);
}

function payloadCard(title, item, member) {
  const whole = h('a', { href: path`api/items/${item.id}`, download: `item-${item.id}.json` }, 'Download all');
  return item[member] != null &&
    card(title, item.base64.includes(member) ? bytes(item[member]) : payload(item[member]),
      item.truncated.includes(member) && muted('Only its start is shown. ', whole));
}

function details(item) {
  const sharing = (name) => item[name] && link(to.items({ [name]: item[name] }), item[name]);
  const functionName = item.queue.match(REQUEST_QUEUE)?.[1];
  return card('Details', facts({
    Queue: queueLink(item.queue),
    'Request of': functionName && link(to.request(functionName, item.id), functionName),
    Attempts: item.attempts,
    Priority: item.priority,
    Key: sharing('key'),
    Group: sharing('group'),
    'Sent by': item.caller,
    Parent: item.parentId && itemLink(item.parentId),
  }));
}

function button(name, item) {
  const { verb, past, effect, danger } = ITEM_ACTIONS[name];
  const allowed = item.actions.includes(name);
  async function run(fields) {
    if (name === 'delete') {
      await remove(path`items/${item.id}`);
      go(to.items({ queue: item.queue }));
    } else {
      await post(withQuery(path`items/${item.id}/${name}`, fields));
    }
    return name === 'cancel' && item.status === 'RUNNING' ? `Asked item #${item.id} to stop.` : `${past} item #${item.id}.`;
  }
  const content = [h('p', effect), name === 'move' && targetField(item.moveTargets)];
  const confirm = () => ask({ title: `${verb} item #${item.id}`, verb: `${verb} item`, content, danger, run });
  return action(verb, name === 'retry' ? run : confirm, {
    class: name === 'retry' && 'primary',
    unless: (!allowed && `Not possible for this ${words(item.status).toLowerCase()} item`) ||
      (name === 'move' && item.moveTargets.length === 0 && 'No other queue can run it'),
  });
}
