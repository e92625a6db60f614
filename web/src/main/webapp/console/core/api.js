// The node's HTTP API, and the login that goes with it.

import { setNodeTime } from './format.js';
import { parseExactly } from './json.js';
import { withQuery } from './route.js';

const PATIENCE_MILLIS = 15_000;
const RECENT_MILLIS = 10_000;

/** @type {{user: string, role: 'ADMIN' | 'READER' | 'SENDER', csrf: string} | null} */
export let session = null;

/** Dispatches `expired` when the node no longer knows the session. */
export const sessionEvents = new EventTarget();

const recent = new Map();

/** A refusal with its RFC 9457 `problem`, or with status 0 no reply at all. */
class ApiError extends Error {
  constructor(status, problem) {
    super(problem.detail ?? `The node answered with status ${status}.`);
    Object.assign(this, { status, problem });
  }
}

export const get = (path, query) => request('GET', withQuery(path, query));

/** For replies that hold users' payloads. */
export const getExactly = (path, query) =>
  request('GET', withQuery(path, query), { parse: parseExactly });

/** For what seldom changes: a reply is used again for a few seconds, or until the next change. */
export async function getRecent(path) {
  if (!(recent.get(path)?.until > Date.now())) {
    recent.set(path, { reply: await get(path), until: Date.now() + RECENT_MILLIS });
  }
  return recent.get(path).reply;
}

export const post = (path, body) => request('POST', path, { body, parse: parseExactly });

export const remove = (path) => request('DELETE', path);

export async function resumeSession() {
  session = await get('session');
}

export async function logIn(user, password) {
  session = await post('session', { user, password });
}

export async function logOut() {
  await remove('session');
  session = null;
}

async function request(method, path, { body, parse = JSON.parse } = {}) {
  const sentWith = session;
  const { response, text } = await exchange(method, path, body);
  if (method !== 'GET') recent.clear();
  setNodeTime(Date.parse(response.headers.get('Date')));
  if (response.status === 401 && session && session === sentWith) {
    session = null;
    sessionEvents.dispatchEvent(new Event('expired'));
  }
  const reply = response.headers.get('Content-Type')?.includes('json') ? parse(text) : {};
  if (!response.ok) throw new ApiError(response.status, reply);
  return reply;
}

async function exchange(method, path, body) {
  try {
    const response = await fetch(`api/${path}`, {
      method,
      body: JSON.stringify(body),
      cache: 'no-store',
      headers: {
        'Content-Type': 'application/json',
        'X-Requested-With': 'console',
        ...(session && { 'X-CSRF-Token': session.csrf }),
      },
      // A change may take long, as a call does, and giving up would not undo it.
      signal: method === 'GET' ? AbortSignal.timeout(PATIENCE_MILLIS) : null,
    });
    return { response, text: await response.text() };
  } catch {
    throw new ApiError(0, { detail: 'The node cannot be reached.' });
  }
}
