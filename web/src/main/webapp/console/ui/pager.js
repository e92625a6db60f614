import { h } from '../core/dom.js';
import { currentRoute, withQuery } from '../core/route.js';

/**
 * Links to the first and the next page of a list, whose place is kept in the URL.
 *
 * @param {'before' | 'after'} parameter `before` for a list with the newest first.
 */
export function pager(parameter, next) {
  const { query } = currentRoute();
  const base = window.location.hash.split('?')[0];
  const step = (label, place) =>
    h('a.button', { key: label, href: withQuery(base, { ...query, [parameter]: place }), onclick: toTop }, label);
  const [first, further] = parameter === 'before' ? ['Newest', 'Older'] : ['First', 'Next'];
  const steps = [query[parameter] && step(first, null), next != null && step(further, next)];
  return steps.some(Boolean) && h('footer', steps);
}

const toTop = () => window.scrollTo(0, 0);
