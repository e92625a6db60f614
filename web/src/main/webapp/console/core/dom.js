// The only code that writes to the page. Views describe elements with `h`, and `render` changes
// just what differs, so focus, scroll and typed text survive a live update. A string is always a
// text node: nothing here parses HTML.

const SVG = 'http://www.w3.org/2000/svg';
const PROPERTIES = new Set(['value', 'checked', 'indeterminate']);

/** @type {WeakMap<Node, object>} What each element was last given. */
const given = new WeakMap();

/**
 * Describes an element.
 *
 * @param {string} selector A tag with classes, such as `td.number`.
 * @param {...*} rest Optionally its attributes, `on…` handlers, a `style` object and a `key` that
 *     identifies it among its siblings; then its children, of which null, false and '' are left out.
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split('.');
  const props = isProps(rest[0]) ? { ...rest.shift() } : {};
  props.class = [...classes, props.class].filter(Boolean).join(' ') || null;
  return new Description(tag, props, rest);
}

class Description {
  constructor(tag, props, children) {
    Object.assign(this, { tag, props, children });
  }
}

function isProps(value) {
  return value?.constructor === Object;
}

/** Makes `content` the children of `parent`. */
export function render(parent, content) {
  const spare = Map.groupBy(parent.childNodes, (node) => identity(node.nodeName, given.get(node)));
  const wanted = [content].flat(Infinity).filter((child) => child || child === 0);
  const nodes = wanted.map((child) => {
    const name = child instanceof Description ? identity(child.tag, child.props) : '#text';
    return update(spare.get(name)?.shift() ?? create(child, parent), child);
  });
  spare.forEach((unused) => unused.forEach((node) => node.remove()));
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else insert(parent, node, next);
  }
}

/** The first class counts too, so that a sibling that comes or goes takes no other's element. */
function identity(tag, props) {
  return props ? `${tag.toLowerCase()} ${props.key ?? props.class?.split(' ')[0]}` : tag;
}

function create(child, parent) {
  if (!(child instanceof Description)) return document.createTextNode('');
  return child.tag === 'svg' || parent.namespaceURI === SVG
    ? document.createElementNS(SVG, child.tag)
    : document.createElement(child.tag);
}

/** Moving an element drops its focus. */
function insert(parent, node, before) {
  const focused = node.contains(document.activeElement) && document.activeElement;
  parent.insertBefore(node, before);
  if (focused) focused.focus({ preventScroll: true });
}

function update(node, child) {
  if (!(child instanceof Description)) {
    if (node.data !== String(child)) node.data = child;
    return node;
  }
  // Children first: a select takes a value only once it has that option.
  render(node, child.children);
  const old = given.get(node) ?? {};
  for (const name of Object.keys({ ...old, ...child.props })) {
    if (name !== 'key' && old[name] !== child.props[name]) set(node, name, child.props[name]);
  }
  given.set(node, child.props);
  return node;
}

function set(element, name, value) {
  if (name.startsWith('on')) element[name] = value;
  else if (name === 'style') Object.entries(value).forEach((rule) => element.style.setProperty(...rule));
  else if (PROPERTIES.has(name)) element[name] = value ?? '';
  else if (value == null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? '' : value);
}
