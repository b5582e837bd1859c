// The list of layers: it shows the nesting, selects, and reorders by dragging.
import { byId, classes, h } from "../dom.js";
import { carried } from "./carry.js";
import { change, design, edit, indexOf, isGroup, isWithin, nodeOf, parentOf, select, selection, toggle } from "./session.js";
import { sign } from "./signs.js";

// Which groups the designer has folded or unfolded, by layout and id.
const folds = new Map();
let target = null;
let revealed = "";

const foldKey = (node) => `${design.view.layout} ${node.id}`;

// A part starts folded. Whatever holds the selection is open.
const isOpen = (node) => selection().some((one) => one !== node && isWithin(one, node)) || (folds.get(foldKey(node)) ?? !node.whole);

export const listedNodes = (node = design.view.root) => [node, ...(isOpen(node) ? node.children.flatMap((child) => listedNodes(child)) : [])];

// Where the dragged layer would go: above or below the row under the pointer, or into it.
function over(dragged, event, under) {
  const item = under?.closest("#layers li");
  const node = item && nodeOf(item.id.slice("layer-".length));
  const box = item?.getBoundingClientRect();
  const share = box && (event.clientY - box.y) / box.height;
  const isInto = node && isGroup(node) && (!parentOf(node) || (share > 0.3 && (share < 0.7 || isOpen(node))));
  target = node && !isWithin(node, dragged) && { node, side: isInto ? "into" : share < 0.5 ? "above" : "below" };
  change({});
}

function drop(dragged, under) {
  const { node, side } = (under && target) || {};
  const [into, before] = !node ? [] : side === "into" ? [node, 0] : [parentOf(node), indexOf(node) + (side === "below")];
  target = null;
  if (into) edit({ do: "reorder", ids: [dragged.id], into: into.id, before });
  change({});
}

function row(node) {
  const depth = node.id.split(".").length;
  const trouble = design.strip?.problems.find((problem) => problem.id === node.id);
  const fold = (event) => {
    event.stopPropagation();
    folds.set(foldKey(node), !isOpen(node));
    change(selection().some((one) => isWithin(one, node)) ? { selected: [node.id] } : {});
  };
  return h("li", {
    id: `layer-${node.id}`, role: "treeitem", "aria-level": depth, "aria-selected": String(design.selected.includes(node.id)),
    "aria-expanded": node.children.length > 0 && String(isOpen(node)), "--depth": Math.min(depth - 1, 9),
    class: classes(!node.spots.length && "absent", target?.node?.id === node.id && target.side), title: !node.spots.length && "Not on this card",
    onclick: (event) => (event.shiftKey || event.ctrlKey || event.metaKey ? toggle(node.id) : select([node.id])),
    onpointerenter: () => change({ hovered: node.id }),
    onpointerdown: depth > 1 ? carried(node.label, { over: (event, under) => over(node, event, under), drop: (_, under) => drop(node, under) }) : null,
  },
  h("span", { class: classes("fold", node.children.length && depth > 1 && "folds"), onclick: fold }),
  sign(node.kind || "shape"), h("span", { class: "name" }, node.label),
  node.keys.for && sign("repeat"), trouble && h("span", { class: trouble.level, title: trouble.message }, sign("problem")));
}

// The list scrolls to whatever has just been selected.
export function revealSelection() {
  const id = design.selected.at(-1) ?? "";
  if (id !== revealed) queueMicrotask(() => byId(`layer-${id}`)?.scrollIntoView({ block: "nearest" }));
  revealed = id;
}

export const layers = () => h("section", { class: "layers" },
  h("h2", { id: "layers-title" }, "Layers"),
  h("ul", {
    id: "layers", role: "tree", tabindex: 0, "aria-labelledby": "layers-title", "aria-multiselectable": "true",
    "aria-activedescendant": design.selected.length > 0 && `layer-${design.selected.at(-1)}`, onpointerleave: () => change({ hovered: null }),
  }, listedNodes().map(row)));
