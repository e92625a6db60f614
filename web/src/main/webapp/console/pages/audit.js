import { get } from '../core/api.js';
import { h } from '../core/dom.js';
import { localTime } from '../core/format.js';
import { pager } from '../ui/pager.js';
import { badge, card, empty, heading, muted } from '../ui/parts.js';
import { column, table } from '../ui/table.js';

export function auditPage({ before }) {
  const view = ({ entries, next }) => [
    heading('Audit', { about: 'Who changed what, through the console, the API or the command.' }),
    card(null, [
      table([
        column('Time', ({ at }) => muted(h('time.timestamp', { datetime: at }, localTime(at).slice(0, 19)))),
        column('User', (entry) => h('span.name', entry.user)),
        column('Action', (entry) => h('code', entry.action), 'wrapped'),
        column('Outcome', outcome, 'wrapped'),
      ], entries, { key: (entry) => entry.id, none: empty('Nothing has been changed yet') }),
      pager('before', next),
    ]),
  ];
  return { title: 'Audit', load: () => get('audit', { before, limit: 50 }), view };
}

const outcome = (entry) => [badge(entry.succeeded ? 'DONE' : 'FAILED'), ' ', muted(entry.outcome.replace(/^OK\b/, ''))];
