import { h } from '../core/dom.js';

/** A form that hands its fields to `submit` by name, with the button that was pressed. */
export function form(classes, submit, ...content) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(Object.fromEntries(new FormData(event.target, event.submitter)));
  };
  return h('form', { class: classes, onsubmit }, content);
}

export function field(label, control, hint) {
  return h('label.field', { key: label }, h('span', label), control, hint && h('small', hint));
}

export const input = (name, props) =>
  h('input', { name, autocomplete: 'off', spellcheck: 'false', ...props });

/** @param {Array<string | [string, string]>} choices Values, or pairs of a value and its label. */
export function select(name, choices, props) {
  const pairs = choices.map((choice) => (Array.isArray(choice) ? choice : [choice, choice]));
  return h('select', { name, ...props },
    pairs.map(([value, label]) => h('option', { key: value, value }, label)));
}

/** A text box that suggests values, and takes others too. */
export function suggesting(name, suggestions, props) {
  const list = `${name}-suggestions`;
  return [
    input(name, { list, ...props }),
    h('datalist', { id: list }, suggestions.map((value) => h('option', { key: value, value }))),
  ];
}
