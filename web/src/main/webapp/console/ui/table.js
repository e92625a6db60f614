import { h } from '../core/dom.js';
import { empty } from './parts.js';

/**
 * @typedef {object} Column
 * @property {*} title
 * @property {(row: *) => *} cell
 * @property {string} [class] `number` aligns right, `wide` takes the spare width and is cut to fit,
 *     `roomy` is wider than most, and `minor` is left out of a narrow window.
 */

/** @returns {Column} */
export const column = (title, cell, classes) => ({ title, cell, class: classes });

/** @returns {Column} */
export const actionsColumn = (cell, classes = '') =>
  column(h('span.unseen', 'Actions'), (row) => h('div.buttons', cell(row)), `actions ${classes}`);

/**
 * @param {Column[]} columns
 * @param {Array} rows
 * @param {{key?: (row: *) => *, none?: *}} options What identifies a row, and what stands for none.
 */
export function table(columns, rows, { key = (row) => row.name, none } = {}) {
  if (rows.length === 0) return none ?? empty('None');
  const heading = (each) => h('th', { scope: 'col', class: each.class }, each.title);
  const cells = (row) => columns.map((each) => h('td', { class: each.class }, each.cell(row)));
  return h('div.scroller',
    h('table',
      h('thead', h('tr', columns.map(heading))),
      h('tbody', rows.map((row) => h('tr', { key: key(row) }, cells(row))))));
}

/** Whether the pointer or the keyboard is on a row's control, from under which new rows would push it. */
export const isAimingAtRow = () => document.querySelector('tbody :is(:focus-visible, a:hover, input:hover)') !== null;
