// Describes elements as plain data, and changes only what differs. So a save keeps the focus, the scroll position and
// whatever is open. A game's text is only ever set as text, never as HTML.

const SVG = new Set(["svg", "rect", "ellipse", "polygon"]);
const LIVE = new Set(["value", "checked"]);
const given = new WeakMap();

export const byId = (id) => document.getElementById(id);

// Among its siblings, an element is known by its `key` or `id`, or else by its tag and order.
export const h = (tag, props, ...children) => ({ tag, props: props ?? {}, children });

export const classes = (...names) => names.filter(Boolean).join(" ");

export function render(parent, children) {
  const focused = document.activeElement;
  fill(parent, children);
  if (focused?.isConnected && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

function fill(parent, children) {
  const old = new Map([...parent.childNodes].map((node) => [given.get(node)?.key ?? node, node]));
  const seen = new Map();
  const nodes = children.flat(Infinity).filter(Boolean).map((child) => {
    const name = `${child.tag} ${child.props?.key ?? child.props?.id ?? ""}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    const key = `${seen.get(name)} ${name}`;
    const node = old.get(key) ?? create(child.tag);
    old.delete(key);
    if (child.tag) update(node, child);
    else if (node.data !== String(child)) node.data = child;
    given.set(node, { key, props: child.props });
    return node;
  });
  for (const node of old.values()) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function create(tag) {
  if (!tag) return document.createTextNode("");
  return SVG.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
}

function update(element, { props, children }) {
  const before = given.get(element)?.props ?? {};
  fill(element, children);
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name === "key" || value === (LIVE.has(name) ? element[name] : before[name])) continue;
    if (name.startsWith("on") || LIVE.has(name)) element[name] = value;
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
}
