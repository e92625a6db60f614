/** Parses JSON, and keeps each number that JavaScript would round or reword as it was written. */
export function parseExactly(text) {
  return JSON.parse(text, (key, value, context) =>
    typeof value === 'number' && context && String(value) !== context.source
      ? JSON.rawJSON(context.source)
      : value,
  );
}
