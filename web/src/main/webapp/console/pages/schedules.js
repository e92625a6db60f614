import { get, post } from '../core/api.js';
import { h } from '../core/dom.js';
import { localTime } from '../core/format.js';
import { path } from '../core/route.js';
import { action } from '../ui/action.js';
import { destinationLink } from '../ui/destinations.js';
import { card, heading, muted, unconfigured, when } from '../ui/parts.js';
import { actionsColumn, column, table } from '../ui/table.js';

export function schedulesPage() {
  const view = ({ schedules }) => [
    heading('Schedules'),
    card(null, table([
      column('Schedule', (schedule) => h('span.name', schedule.name)),
      column('Timetable', (schedule) => h('code', schedule.timetable), 'minor'),
      column('Sends to', (schedule) => destinationLink(schedule.to), 'minor'),
      column('Next run', (schedule) => when(schedule.nextRun), 'number'),
      column('In your time zone', ({ nextRun }) => nextRun && muted(localTime(nextRun).slice(0, 19)), 'number minor'),
      actionsColumn(({ name }) =>
        action('Run now', () => post(path`schedules/${name}/run`).then(() => `Ran ${name}.`))),
    ], schedules, { none: unconfigured('schedules', 'schedule.NAME.cron') })),
  ];
  return { title: 'Schedules', load: () => get('schedules'), view };
}
