// The real card, with its guides, and the marks of what is selected, dragged or at fault.
import { byId, classes, h, render } from "../dom.js";
import { clipOf, guides } from "../guides.js";
import { dropped } from "./adding.js";
import { changed, spotsOf } from "./geometry.js";
import { enter, follow, pointOf, press, release } from "./gestures.js";
import { change, design, nodeOf, selection } from "./session.js";
import { sign } from "./signs.js";

const HANDLES = ["nw", "n", "ne", "e", "se", "s", "sw", "w"];

const tenths = (length) => Math.round(length * 10) / 10;

const box = (name, spot, key, ...inside) => h("div", {
  key, class: name, "--x": spot.x, "--y": spot.y, "--width": spot.width, "--height": spot.height, "--turn": `${(spot.spin ?? 0) + (spot.turn ?? 0)}deg`,
}, inside);

function outline(node, isAlone) {
  const { gesture, view } = design;
  const by = gesture?.nodes.includes(node) && gesture.by;
  return spotsOf(node).map((still, index) => {
    const spot = by ? changed(still, by) : still;
    const isFirst = !index && node.id !== "0";
    const isSmall = Math.min(spot.width, spot.height) < view.height / 22;
    const handles = HANDLES.filter((handle) => !isSmall || handle.length > 1 || Math.max(spot.width, spot.height) > view.height / 8);
    return box(classes("outline", index && "again", isSmall && "small"), spot, `${node.id} ${index}`,
      isFirst && by && gesture.kind !== "resize" && !still.spin && !still.turn && h("span", { class: "ghost" },
        h("img", { src: view.picture, alt: "", "--from-x": node.spots[0].x, "--from-y": node.spots[0].y })),
      isFirst && isAlone && (!by || gesture.kind === "resize") && handles.map((handle) => h("i", { key: handle, "data-handle": handle })),
      isFirst && isAlone && by && gesture.kind !== "reorder" && h("output", null,
        gesture.kind === "resize" ? `${tenths(spot.width)} × ${tenths(spot.height)} mm` : `${tenths(spot.x)}, ${tenths(spot.y)} mm`));
  });
}

function marks() {
  const { gesture, hovered, strip, view } = design;
  const nodes = selection();
  const over = !gesture && hovered !== "0" && !design.selected.includes(hovered) && nodeOf(hovered);
  const [x, y] = gesture?.guides ?? [];
  return [
    !gesture?.isMoved && strip?.problems.map(({ id, level }, index) => id !== "0" && nodeOf(id) && spotsOf(nodeOf(id)).slice(0, 1).map((spot) =>
      box(`trouble ${level}`, spot, `trouble ${index}`, sign("problem")))),
    over && spotsOf(over).map((spot, index) => box("hover", spot, `hover ${index}`)),
    nodes.map((node) => outline(node, nodes.length === 1)),
    x !== undefined && box("snap", { x, y: -view.bleed, width: 0, height: view.height + 2 * view.bleed }, "x"),
    y !== undefined && box("snap", { x: -view.bleed, y, width: view.width + 2 * view.bleed, height: 0 }, "y"),
    gesture?.gap && box("gap", gesture.gap, "gap"),
  ];
}

// Only the marks are drawn again, so that they keep up with the pointer.
const drawMarks = () => render(byId("trim"), marks());

export function canvas() {
  const { picture, width, height, bleed, shape, name } = design.view;
  return h("div", {
    id: "stage", tabindex: 0, role: "application", "aria-label": "The card. Arrow keys move what is selected.",
    onpointerdown: press, onpointerup: release, ondblclick: enter, onpointercancel: () => change({ gesture: null }),
    onpointermove: (event) => follow(event) && drawMarks(),
    onpointerleave: () => change({ hovered: null }),
    ondragover: (event) => event.preventDefault(),
    ondrop: (event) => dropped(event, pointOf(event)),
  },
  h("div", { id: "paper", class: classes(bleed && "bleeds", ["round", "hexagon"].includes(shape) && "shaped"), "--across": width + 2 * bleed, "--down": height + 2 * bleed, "--bleed": bleed },
    h("img", { id: "face", "--clip": clipOf(design.view), src: picture, alt: name, draggable: "false", decoding: "sync" }),
    shape && guides(shape, width, height, bleed),
    h("div", { id: "trim" }, marks())));
}
