import { session } from '../core/api.js';
import { h } from '../core/dom.js';
import { reload } from '../core/live.js';
import { toast } from './toast.js';

/** Why the person may not do what only these roles may, if that is so. */
export const deniedUnless = (...roles) =>
  !roles.includes(session.role) && `The login ${session.user} may not do this`;

/**
 * A button that changes something, which only an admin may.
 *
 * @param {string} label
 * @param {() => Promise<string | undefined>} run Gives what to tell the person.
 * @param {{unless?: string | false, class?: string}} options `unless` disables it, and says why.
 */
export function action(label, run, { unless, class: classes } = {}) {
  const obstacle = deniedUnless('ADMIN') || unless;
  const onclick = (event) => perform(event.currentTarget, run);
  return h('button', { type: 'button', class: classes, disabled: Boolean(obstacle), title: obstacle, onclick }, label);
}

async function perform(button, run) {
  // Not disabled meanwhile, since that would drop the keyboard's focus.
  if (button.ariaBusy) return;
  button.ariaBusy = 'true';
  try {
    const outcome = await run();
    if (outcome) toast(outcome);
  } catch (error) {
    toast(error.message, 'bad');
  }
  await reload();
  button.ariaBusy = null;
}
