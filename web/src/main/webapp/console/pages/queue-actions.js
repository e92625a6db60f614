// The buttons that change a queue.

import { post } from '../core/api.js';
import { h } from '../core/dom.js';
import { plural } from '../core/format.js';
import { path, withQuery } from '../core/route.js';
import { action } from '../ui/action.js';
import { ask } from '../ui/dialog.js';
import { field, input } from '../ui/form.js';

export function pauseButton({ name, paused }) {
  return action(paused ? 'Resume' : 'Pause', async () => {
    await post(path`queues/${name}/${paused ? 'resume' : 'pause'}`);
    return `${paused ? 'Resumed' : 'Paused'} ${name}.`;
  });
}

export function enableButton({ name, disabled }) {
  return action('Enable', async () => {
    await post(path`queues/${name}/enable`);
    return `Enabled the threads of ${name}.`;
  }, { unless: disabled === 0 && 'No thread is disabled' });
}

export function threadsButton({ name, threads, destination }) {
  return action('Change threads', () => ask({
    title: `Threads of ${name}`,
    verb: 'Change',
    content: field('Items that run at once, across the cluster',
      input('threads', { type: 'number', min: 1, value: threads }),
      'Leave it empty for the configured number.'),
    async run(fields) {
      const reply = await post(path`queues/${name}/threads`, { threads: fields.threads ? Number(fields.threads) : null });
      return `${name} has ${plural(reply.threads, 'thread')}.`;
    },
  }), { unless: !destination && 'The queue is no longer configured' });
}

export function newCopyButton({ name, processingClass }) {
  return action('New copy', () => ask({
    title: `New copy of ${name}`,
    verb: 'Load',
    content: [
      h('p', 'This node reads its plugins again. Running items finish on the old code.'),
      field('Another class', input('class', { placeholder: processingClass }), 'Leave it empty to load the same one.'),
    ],
    async run(fields) {
      const reply = await post(withQuery(path`queues/${name}/new-copy`, fields));
      return `${name} runs a new copy of ${reply.class}.`;
    },
  }), { unless: !processingClass && 'Only a queue with a processing class takes a new copy' });
}
