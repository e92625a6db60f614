// One instance of a join.

import { getExactly, post } from '../core/api.js';
import { h } from '../core/dom.js';
import { plural } from '../core/format.js';
import { go, path, to } from '../core/route.js';
import { action } from '../ui/action.js';
import { ask } from '../ui/dialog.js';
import { badge, card, clipped, facts, heading, itemLink, link, muted, when } from '../ui/parts.js';
import { payloadLine } from '../ui/payload.js';
import { column, table } from '../ui/table.js';

const MOST_PARTS = 200;

export function instancePage(query, join, name) {
  const view = (instance) => [
    heading(name, {
      parent: link(to.join(join), join),
      status: badge(instance.state),
      actions: instanceButtons(join, instance, () => go(to.join(join))),
    }),
    card(null, facts({ 'Still lacks': lacks(instance), Opened: when(instance.openedAt), Due: when(instance.dueAt) })),
    card('Parts', table([
      column('Component', (part) => h('span.name', clipped(part.component))),
      column('Item', (part) => [itemLink(part.item), ' ', part.late && badge('LATE', 'warn')]),
      column('Input', (part) => payloadLine(part.input, part.base64), 'wide'),
      column('Accepted', (part) => when(part.acceptedAt), 'number minor'),
    ], instance.parts.slice(0, MOST_PARTS), { key: (part) => part.item }),
    instance.partCount > MOST_PARTS && muted(`The first ${MOST_PARTS} of ${plural(instance.partCount, 'part')}`)),
  ];
  return { title: name, load: () => getExactly(path`joins/${join}/instances/${name}`), view };
}

export function lacks({ state, missing, missingCount }) {
  if (missing.length > 0) return missing.join(', ');
  if (missingCount > 0) return plural(missingCount, 'more part');
  return state === 'OPEN' ? 'a part that meets the condition' : 'nothing';
}

export function instanceButtons(join, { instance, state, partCount }, afterwards) {
  const button = (verb, effect, danger) => action(verb, () => ask({
    title: `${verb} ${instance}`,
    verb,
    danger,
    content: h('p', effect),
    async run() {
      await post(path`joins/${join}/instances/${instance}/${verb.toLowerCase()}`);
      afterwards?.();
      return `Asked ${join} to ${verb.toLowerCase()} ${instance}.`;
    },
  }), { unless: state === 'FIRED' && 'The instance has fired' });
  return [
    button('Fire', `The join sends on the ${plural(partCount, 'part')} that it has, without waiting for more.`),
    button('Discard', `The join forgets the instance and its ${plural(partCount, 'part')}, and sends nothing.`, true),
  ];
}
