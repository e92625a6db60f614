import { get, getRecent } from '../core/api.js';
import { h } from '../core/dom.js';
import { count, plural } from '../core/format.js';
import { redraw } from '../core/live.js';
import { activity, loadActivity } from '../ui/activity.js';
import { icon } from '../ui/icons.js';
import { card, heading, link } from '../ui/parts.js';
import { failureConcerns, otherConcerns, urgentConcerns } from './concerns.js';
import { queueTable, queueTiles } from './queue-views.js';

const FIRST_CAUSES = 4;
const BUSIEST_QUEUES = 6;

export function overviewPage(query) {
  let allCauses = false;

  async function load() {
    const [attention, series, ...lists] = await Promise.all([
      get('attention'), loadActivity(query.window), get('queues'),
      getRecent('services'), getRecent('tables'), getRecent('nodes'),
    ]);
    return Object.assign({ attention, series }, ...lists);
  }

  function toggleCauses() {
    allCauses = !allCauses;
    redraw();
  }

  function needs(data) {
    const [urgent, failures, others] = [urgentConcerns, failureConcerns, otherConcerns].map((find) => find(data));
    const total = urgent.length + failures.length + others.length;
    if (total === 0) return calm();
    const hidden = failures.length - FIRST_CAUSES;
    return card('Needs attention',
      h('ul.concerns',
        urgent,
        allCauses ? failures : failures.slice(0, FIRST_CAUSES),
        hidden > 0 && h('li.more', h('button.quiet', { 'aria-expanded': `${allCauses}`, onclick: toggleCauses },
          allCauses ? 'Show fewer causes' : `Show ${plural(hidden, 'more cause')}`)),
        others),
      h('span.badge', count(total)));
  }

  const view = (data) => [
    heading('Overview'),
    needs(data),
    activity(data.series, '#/'),
    queueTiles(data.queues),
    busiest(data.queues),
  ];
  // The backlogs change places, which must not put another queue's Pause under the pointer.
  const holds = () => document.querySelector('tbody button:hover') !== null;
  return { title: 'Overview', load, view, holds };
}

const calm = () =>
  h('section.card.calm.good', icon('done'),
    h('div',
      h('h2', 'Nothing needs attention'),
      h('p.muted', 'No work has failed, stalled or waited long, and every queue and service is running.')));

function busiest(queues) {
  const busy = queues.filter((queue) => queue.ready + queue.running > 0).sort((a, b) => b.ready - a.ready);
  return busy.length > 0 &&
    card('Longest backlogs', queueTable(busy.slice(0, BUSIEST_QUEUES)), link('#/queues', 'All queues'));
}
