// Keeps the open page's data fresh.

/**
 * @typedef {object} Page
 * @property {string} title
 * @property {() => Promise<*>} load
 * @property {(data: *) => *} view
 * @property {() => boolean} [holds] Whether an update would now disturb the person.
 */

const INTERVAL_MILLIS = 2000;
const SLOWEST_MILLIS = 10_000;
/** A page rests this many times longer than it took to load, to spare a busy node. */
const REST_FACTOR = 10;

/** The previous page stays here until the next has loaded, so that nothing flashes. */
export const shown = { page: null, data: undefined, error: null, loadedAt: null, paused: false };

let wanted = null;
let latest = 0;
let resting = false;
let timer;
let draw;

export function drawWith(drawer) {
  draw = drawer;
}

export function redraw() {
  draw();
}

/** @param {Page | null} page */
export function open(page) {
  wanted = page;
  if (!page) Object.assign(shown, { page, data: undefined, error: null });
  reload();
  redraw();
}

export const isOpening = () => wanted !== shown.page;

export function setPaused(paused) {
  shown.paused = paused;
  tick();
  redraw();
}

export const isHeld = () => shown.paused || !document.getSelection().isCollapsed || shown.page?.holds?.();

export const reload = () => load(() => true);

async function load(isWelcome) {
  clearTimeout(timer);
  resting = false;
  const turn = ++latest;
  const page = wanted;
  if (!page) return;
  const started = Date.now();
  const outcome = await page.load().then(
    (data) => ({ data, error: null, loadedAt: Date.now() }),
    (error) => ({ data: page === shown.page && isPassing(error) ? shown.data : undefined, error }),
  );
  if (turn !== latest) return;
  const rest = Math.min((Date.now() - started) * REST_FACTOR, SLOWEST_MILLIS);
  timer = setTimeout(tick, Math.max(rest, INTERVAL_MILLIS));
  if (!isWelcome()) return;
  Object.assign(shown, { page, ...outcome });
  redraw();
}

/** Whether the trouble is the node's and not the request's, so that what was loaded still helps. */
export const isPassing = (error) => error.status === 0 || error.status >= 500;

function tick() {
  const isWelcome = () => isOpening() || !isHeld();
  clearTimeout(timer);
  if (!document.hidden && isWelcome()) {
    load(isWelcome);
  } else {
    timer = setTimeout(tick, INTERVAL_MILLIS);
    // Once, to say so. Each redraw moves the ages on, and could change the text that is selected.
    if (!resting) redraw();
    resting = true;
  }
}

document.addEventListener('visibilitychange', () => document.hidden || tick());
