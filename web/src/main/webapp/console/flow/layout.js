// Lays a directed graph out in columns, from left to right. The same graph always gets the same
// layout, so that a live diagram keeps still.

const SWEEPS = 8;
/** The room of an arrow that passes through a column. */
const LANE_HEIGHT = 14;

/** Splits a graph into its connected parts, the largest first. */
export function connectedParts(boxes, arrows) {
  const leaders = new Map(boxes.map((box) => [box.id, box.id]));
  const leader = (id) => (leaders.get(id) === id ? id : leader(leaders.get(id)));
  const known = arrows.filter(({ from, to }) => leaders.has(from) && leaders.has(to));
  known.forEach(({ from, to }) => leaders.set(leader(to), leader(from)));
  const arrowsOf = Map.groupBy(known, (arrow) => leader(arrow.from));
  return [...Map.groupBy(boxes, (box) => leader(box.id))]
    .map(([id, members]) => ({ boxes: members, arrows: arrowsOf.get(id) ?? [] }))
    .sort((a, b) => b.boxes.length - a.boxes.length);
}

/**
 * Gives each box a place, which is a column and the `y` of its middle, and each arrow the places that
 * it passes. An arrow that closes a cycle runs `back`, beside both of its ends.
 */
export function layOut({ boxes, arrows }, rowHeight) {
  const columnOf = assignColumns(boxes, arrows);
  const columns = [];
  const addPlace = (column, height) => {
    const place = { column, height, y: 0, left: [], right: [] };
    (columns[column] ??= []).push(place);
    return place;
  };
  const places = new Map(boxes.map(({ id }) => [id, addPlace(columnOf.get(id), rowHeight)]));
  const routes = arrows.map((arrow) => route(arrow, places, addPlace));
  columns.forEach((column) => arrange(column, () => []));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    columns.toReversed().forEach((column) => arrange(column, (place) => place.right));
    columns.forEach((column) => arrange(column, (place) => place.left));
  }
  const all = columns.flat();
  const top = Math.min(...all.map((place) => place.y - place.height / 2));
  all.forEach((place) => (place.y -= top));
  const height = Math.max(...all.map((place) => place.y + place.height / 2));
  return { places, routes, height, columnCount: columns.length };
}

/** Each box goes right of all that lead to it, but for arrows that close a cycle. */
function assignColumns(boxes, arrows) {
  const outgoing = Map.groupBy(arrows, (arrow) => arrow.from);
  const targets = (id) => (outgoing.get(id) ?? []).map((arrow) => arrow.to);
  const fed = new Set(arrows.map((arrow) => arrow.to));
  const ids = boxes.map((box) => box.id);
  const sources = ids.filter((id) => !fed.has(id));
  const order = [];
  const seen = new Set();
  const visit = (id) => {
    if (seen.has(id)) return;
    seen.add(id);
    targets(id).forEach(visit);
    order.unshift(id);
  };
  [...sources, ...ids].forEach(visit);

  const columns = new Map(ids.map((id) => [id, 0]));
  order.forEach((id, position) => {
    for (const target of targets(id).filter((other) => order.indexOf(other) > position)) {
      columns.set(target, Math.max(columns.get(target), columns.get(id) + 1));
    }
  });
  for (const id of sources.filter((source) => outgoing.has(source))) {
    columns.set(id, Math.min(...targets(id).map((target) => columns.get(target))) - 1);
  }
  return columns;
}

function route(arrow, places, addPlace) {
  const [from, to] = [places.get(arrow.from), places.get(arrow.to)];
  const back = to.column <= from.column;
  const [first, last] = back ? [to.column, from.column] : [from.column + 1, to.column - 1];
  const lanes = Array.from({ length: last - first + 1 }, (_, index) => addPlace(first + index, LANE_HEIGHT));
  const chain = back ? lanes : [from, ...lanes, to];
  chain.slice(1).forEach((place, index) => {
    place.left.push(chain[index]);
    chain[index].right.push(place);
  });
  if (back) {
    lanes[0].left.push(to);
    lanes.at(-1).right.push(from);
  }
  return { arrow, from, to, back, lanes: back ? lanes.toReversed() : lanes };
}

/** Moves a column's places as near to the middle of their neighbours as they can be without overlap. */
function arrange(column, neighboursOf) {
  const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
  const wishes = new Map(column.map((place) => {
    const neighbours = neighboursOf(place);
    return [place, neighbours.length > 0 ? mean(neighbours.map((other) => other.y)) : place.y];
  }));
  column.sort((a, b) => wishes.get(a) - wishes.get(b));

  // Places that would overlap are stacked, and a stack sits where its members wish on average.
  const stacks = [];
  for (const place of column) {
    let stack = { members: [place], height: place.height, top: wishes.get(place) - place.height / 2 };
    while (stacks.length > 0 && stacks.at(-1).top + stacks.at(-1).height > stack.top) {
      stack = merge(stacks.pop(), stack);
    }
    stacks.push(stack);
  }
  for (let { members, top } of stacks) {
    for (const place of members) {
      place.y = top + place.height / 2;
      top += place.height;
    }
  }
}

function merge(upper, lower) {
  const members = [...upper.members, ...lower.members];
  const tops = upper.top * upper.members.length + (lower.top - upper.height) * lower.members.length;
  return { members, height: upper.height + lower.height, top: tops / members.length };
}
