import { h, render } from '../core/dom.js';
import { form } from './form.js';
import { refused } from './parts.js';

/** Opens a modal dialog, which leaves the page when it closes. */
export function openDialog(title, content) {
  const element = document.body.appendChild(document.createElement('dialog'));
  const show = (body) => render(element, [h('h2', title), body]);
  element.setAttribute('aria-label', title);
  element.addEventListener('close', () => element.remove());
  show(content);
  element.showModal();
  return { element, show, close: () => element.close() };
}

export function closeDialogs() {
  document.querySelectorAll('dialog').forEach((dialog) => dialog.close());
}

export const closeButton = (label) =>
  h('button', { type: 'button', onclick: (event) => event.target.closest('dialog').close() }, label);

export function tell(title, content) {
  openDialog(title, [content, h('div.buttons', closeButton('Close'))]);
}

/**
 * Asks before doing something. If `run` throws, the dialog stays open and says why.
 *
 * @param {{title: string, content: *, verb: string, danger?: boolean,
 *     run: (fields: Object<string, string>) => *}} question
 * @returns {Promise<*>} What `run` returned, or undefined if the person declined.
 */
export function ask({ title, content, verb, danger, run }) {
  let outcome;
  const view = ({ busy, error } = {}) =>
    form('stack', (fields) => busy || submit(fields),
      content,
      error && refused(error.message),
      h('div.buttons',
        closeButton('Back'),
        h('button', { class: danger ? 'danger' : 'primary', 'aria-busy': busy && 'true' }, verb)));
  const dialog = openDialog(title, view());

  async function submit(fields) {
    dialog.show(view({ busy: true }));
    try {
      outcome = run(fields);
      await outcome;
      dialog.close();
    } catch (error) {
      outcome = undefined;
      dialog.show(view({ error }));
    }
  }
  return new Promise((resolve) => dialog.element.addEventListener('close', () => resolve(outcome)));
}
