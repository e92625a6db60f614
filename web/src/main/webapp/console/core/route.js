// Addresses within the console. They live in the URL's fragment, so any context root works.

/** A template tag that escapes each value as one segment of a path. */
export function path(texts, ...values) {
  return String.raw(texts, ...values.map(encodeURIComponent));
}

/** Adds the parameters that have a value. */
export function withQuery(base, parameters = {}) {
  const query = new URLSearchParams(filled(parameters)).toString();
  return query ? `${base}?${query}` : base;
}

export function filled(fields) {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value != null && value !== ''),
  );
}

/** @returns {{segments: string[], query: Object<string, string>}} */
export function currentRoute() {
  const [, location, query] = window.location.hash.match(/^#?\/?([^?]*)\??(.*)$/);
  return {
    segments: location.split('/').filter(Boolean).map(decode),
    query: Object.fromEntries(new URLSearchParams(query)),
  };
}

function decode(segment) {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export function go(address) {
  window.location.hash = address;
}

export const to = {
  items: (filter) => withQuery('#/items', filter),
  item: (id) => path`#/items/${id}`,
  queue: (name) => path`#/queues/${name}`,
  router: (name) => path`#/routers/${name}`,
  function: (name, filter) => withQuery(path`#/functions/${name}`, filter),
  request: (name, id) => path`#/functions/${name}/${id}`,
  join: (name, filter) => withQuery(path`#/joins/${name}`, filter),
  instance: (join, instance) => path`#/joins/${join}/${instance}`,
  send: (kind, name) => withQuery('#/send', { kind, name }),
};
