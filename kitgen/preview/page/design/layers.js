// The list of layers: it shows the nesting, selects, and reorders by dragging.
import { classes, h } from "../dom.js";
import { change, design, edit, indexOf, isGroup, isWithin, nodeOf, parentOf, select, selection, toggle } from "./session.js";
import { sign } from "./signs.js";

// Which groups the designer has folded or unfolded, by layout and id.
const folds = new Map();
let drag = null;

const foldKey = (node) => `${design.view.layout} ${node.id}`;

// A part starts folded. Whatever holds the selection is open.
const isOpen = (node) => selection().some((one) => one !== node && isWithin(one, node)) || (folds.get(foldKey(node)) ?? !node.whole);

export const listedNodes = (node = design.view.root) => [node, ...(isOpen(node) ? node.children.flatMap((child) => listedNodes(child)) : [])];

function over(event, node) {
  if (!drag || isWithin(node, nodeOf(drag.id))) return;
  event.preventDefault();
  const box = event.currentTarget.getBoundingClientRect();
  const share = (event.clientY - box.y) / box.height;
  const isInto = isGroup(node) && (!parentOf(node) || (share > 0.3 && (share < 0.7 || isOpen(node))));
  const side = isInto ? "into" : share < 0.5 ? "above" : "below";
  if (drag.over !== node.id || drag.side !== side) {
    drag = { ...drag, over: node.id, side };
    change({});
  }
}

function drop(event, node) {
  if (!drag?.side) return;
  event.preventDefault();
  const [into, before] = drag.side === "into" ? [node, 0] : [parentOf(node), indexOf(node) + (drag.side === "below")];
  if (into) edit({ do: "reorder", ids: [drag.id], into: into.id, before });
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
    "aria-expanded": node.children.length > 0 && String(isOpen(node)), "--depth": Math.min(depth - 1, 9), draggable: String(depth > 1),
    class: classes(!node.spots.length && "absent", drag?.over === node.id && drag.side), title: !node.spots.length && "Not on this card",
    onclick: (event) => (event.shiftKey || event.ctrlKey || event.metaKey ? toggle(node.id) : select([node.id])),
    onpointerenter: () => change({ hovered: node.id }),
    ondragstart: (event) => {
      event.dataTransfer.setData("text/x-layer", node.id);
      drag = { id: node.id };
    },
    ondragover: (event) => over(event, node),
    ondrop: (event) => drop(event, node),
    ondragend: () => {
      drag = null;
      change({});
    },
  },
  h("span", { class: classes("fold", node.children.length && depth > 1 && "folds"), onclick: fold }),
  sign(node.kind || "shape"), h("span", { class: "name" }, node.label),
  node.keys.for && sign("repeat"), trouble && h("span", { class: trouble.level, title: trouble.message }, sign("problem")));
}

export const layers = () => h("section", { class: "layers" },
  h("h2", { id: "layers-title" }, "Layers"),
  h("ul", {
    id: "layers", role: "tree", tabindex: 0, "aria-labelledby": "layers-title", "aria-multiselectable": "true",
    "aria-activedescendant": design.selected.length > 0 && `layer-${design.selected.at(-1)}`, onpointerleave: () => change({ hovered: null }),
  }, listedNodes().map(row)));
