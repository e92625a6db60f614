// Numbers, times and names as people read them.

const whole = new Intl.NumberFormat('en');
const short = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const UNITS = [['d', 86400], ['h', 3600], ['m', 60], ['s', 1]];

let clockOffset = 0;

/** Ages are counted by the node's clock, since the browser's may be wrong. */
export function setNodeTime(millis) {
  const offset = millis - Date.now();
  clockOffset = Math.abs(offset) > 5000 ? offset : 0;
}

export const now = () => Date.now() + clockOffset;

export const count = (number) => whole.format(number);

/** At most three digits: 1.25K. */
export const compact = (number) => short.format(number);

export const plural = (number, noun, nouns = `${noun}s`) =>
  `${count(number)} ${number === 1 ? noun : nouns}`;

/** The two largest units: 3h 20m. */
export function span(seconds) {
  const first = UNITS.findIndex(([, size]) => seconds >= size);
  if (first < 0) return '0s';
  const [[unit, size], [nextUnit, nextSize] = []] = UNITS.slice(first);
  const rest = nextUnit && Math.floor((seconds % size) / nextSize);
  return `${Math.floor(seconds / size)}${unit}${rest ? ` ${rest}${nextUnit}` : ''}`;
}

export function duration(millis) {
  if (millis >= 60_000) return span(millis / 1000);
  return millis >= 1000 ? `${compact(millis / 1000)} s` : `${Number(millis.toPrecision(millis < 10 ? 2 : 3))} ms`;
}

export const secondsSince = (time) => (now() - new Date(time)) / 1000;

export function relative(time) {
  const seconds = secondsSince(time);
  if (Math.abs(seconds) < 1) return 'now';
  return seconds > 0 ? `${span(seconds)} ago` : `in ${span(-seconds)}`;
}

/** In the browser's zone: 2030-01-31 09:00:00.000. */
export function localTime(time) {
  const date = new Date(time);
  const shifted = new Date(date - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, -1).replace('T', ' ');
}

/** TIMED_OUT reads "Timed out". */
export function words(constant) {
  const text = constant.replace(/^TODO$/, 'to do').toLowerCase().replace(/[_-]/g, ' ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Drops the package from a leading class name. */
export const withoutPackage = (text) => text.replace(/^(?:[a-z_]\w*\.)+(?=[A-Z])/, '');
