import { getExactly, post, session } from '../core/api.js';
import { h } from '../core/dom.js';
import { parseExactly } from '../core/json.js';
import { redraw, reload } from '../core/live.js';
import { filled, path, to } from '../core/route.js';
import { deniedUnless } from '../ui/action.js';
import { field, form, input, select, suggesting } from '../ui/form.js';
import { badge, card, empty, heading, link, refused, tabs } from '../ui/parts.js';
import { answers, outcome } from '../ui/payload.js';
import { column, table } from '../ui/table.js';
import { FIELDS, KINDS } from './send-kinds.js';

const FORMATS = [['either', 'JSON if it starts with { [ or ", else text'], ['text', 'Text'], ['json', 'JSON']];

export function sendPage(query) {
  const kind = Object.hasOwn(KINDS, query.kind) ? KINDS[query.kind] : KINDS.event;
  // A sender may look at nothing but what it sent.
  const mayBrowse = session.role !== 'SENDER';
  let sent = {};

  async function load() {
    const follow = (id) => kind === KINDS.request
      ? getExactly(path`requests/${id}`)
      : getExactly(path`items/${id}`, { display: true });
    const followed = Promise.all((sent.ids ?? []).map((id) => follow(id).catch((error) => gone(id, error))));
    const [names, work] = await Promise.all([mayBrowse ? kind.names() : [], followed]);
    return { names, work };
  }

  async function submit(fields) {
    if (sent.busy) return;
    sent = { busy: true };
    redraw();
    try {
      sent = await post(...requestFor(kind, fields));
    } catch (error) {
      sent = { refusal: error.message, queues: error.problem?.queues };
    }
    await reload();
    document.querySelector('.sent')?.scrollIntoView({ block: 'nearest' });
  }

  function workTable(work) {
    const hrefOf = (each) => (each.function ? to.request(each.function, each.id) : to.item(each.id));
    return table([
      column(kind === KINDS.request ? 'Request' : 'Item', (each) => (mayBrowse ? link(hrefOf(each), `#${each.id}`) : `#${each.id}`)),
      column('Sent to', (each) => each.queue ?? each.function, 'minor'),
      column('Status', (each) => badge(each.status)),
      column('Result', (each) => outcome({ result: each.results, ...each, base64: each.base64?.includes('result') }), 'wide wrapped'),
    ], work, { key: (each) => each.id });
  }

  const view = ({ names, work }) => [
    heading('Send', { about: 'What you send here is real work, and runs like any other.' }),
    tabs('What to send', Object.entries(KINDS).map(([name, each]) =>
      ({ title: each.title, href: to.send(name), current: each === kind }))),
    h('div.halves', { key: `${kind.title} ${query.name}` },
      sendForm(kind, names, query.name, sent.busy, submit),
      h('div.sent', { 'aria-live': 'polite' }, card('Outcome', [
        sent.refusal && h('div.padded', refused(sent.refusal)),
        sent.queues && answers(sent.queues, mayBrowse ? undefined : String),
        sent.ids && workTable(work),
        !sent.refusal && !sent.queues && !sent.ids && empty(sent.busy ? 'Sending…' : 'Nothing sent yet', kind.about),
      ]))),
  ];
  return { title: 'Send', load, view };
}

/** What was sent may be deleted later, which must not take the form away. */
const gone = (id, error) => (error.status === 404 ? { id, status: 'DELETED' } : Promise.reject(error));

function sendForm(kind, names, chosen, busy, submit) {
  const denied = deniedUnless('ADMIN', 'SENDER');
  const fields = (list) => h('div.fields', list.map((name) => {
    const { label, placeholder, required } = FIELDS[name];
    return field(label, input(name, { placeholder, required }));
  }));
  return form('card stack padded', submit,
    field(kind.nameLabel, suggesting('name', names, { required: true, value: chosen })),
    kind.fields && fields(kind.fields),
    field(kind.inputLabel ?? 'Input', h('textarea', { name: 'input', rows: 7, spellcheck: 'false' })),
    h('div.fields', field('Send it as', select('format', FORMATS))),
    h('details', h('summary', 'Options'), fields(kind.options)),
    h('div.buttons',
      h('button.primary', { disabled: Boolean(denied), title: denied, 'aria-busy': busy && 'true' },
        `Send ${kind.title.toLowerCase()}`)));
}

function requestFor(kind, { name, input: text, format, ...others }) {
  const isJson = format === 'either' ? /^\s*[{["]/.test(text) : format === 'json';
  const value = text && isJson ? json(kind.inputLabel ?? 'Input', text) : text;
  const [address, body] = kind.request(name.trim(), value);
  for (const [member, given] of Object.entries(filled(others))) {
    body[member] = FIELDS[member].json ? json(FIELDS[member].label, given) : given;
  }
  return [address, filled(body)];
}

function json(label, text) {
  try {
    return parseExactly(text);
  } catch (error) {
    throw new Error(`${label} is not JSON: ${error.message}`);
  }
}
