// What the pointer does on the canvas: selects, moves, resizes and reorders.
import { byId } from "../dom.js";
import { bounds, holds, nodeAt, snapLines, snapped, spotsOf, turned } from "./geometry.js";
import { change, design, edit, indexOf, isFree, nodeOf, parentOf, place, select, selection, toggle } from "./session.js";

const DRAG_PIXELS = 3;
const SNAP_PIXELS = 5;
const SMALLEST_MM = 0.5;

const pixelsPerMm = () => byId("trim").getBoundingClientRect().width / design.view.width;

export function pointOf(event) {
  const box = byId("trim").getBoundingClientRect();
  return [(event.clientX - box.x) / pixelsPerMm(), (event.clientY - box.y) / pixelsPerMm()];
}

export function press(event) {
  if (event.button) return;
  event.preventDefault();
  byId("stage").focus({ preventScroll: true }); // This also saves what was being typed.
  const [from, handle] = [pointOf(event), event.target.dataset.handle];
  const hit = nodeAt(from, selection().filter((node) => parentOf(node)).map(parentOf));
  if (event.shiftKey && !handle) return hit.id !== "0" && toggle(hit.id);
  // A selected group is dragged from anywhere in it. Another element that lies over a selected one is picked itself.
  const isHeld = handle || selection().some((node) => node.id !== "0" && `${hit.id}.`.startsWith(`${node.id}.`));
  const isOnCard = holds(nodeOf("0").spots[0], from, design.view.bleed);
  if (!isHeld) select(hit.id === "0" && !isOnCard ? [] : [hit.id]);
  const nodes = selection().filter((node) => node.id !== "0" && node.spots.length);
  const kind = handle ? "resize" : nodes.every(isFree) ? "move" : nodes.length === 1 ? "reorder" : null;
  event.currentTarget.setPointerCapture(event.pointerId);
  design.gesture = { kind: nodes.length && kind, from, handle, nodes, hit, lines: snapLines(nodes), guides: [], isMoved: false };
}

// Returns whether the marks on the canvas have changed.
export function follow(event) {
  const { gesture } = design;
  const point = pointOf(event);
  if (!gesture) {
    const before = design.hovered;
    design.hovered = nodeAt(point, selection().filter((node) => parentOf(node)).map(parentOf)).id;
    return before !== design.hovered;
  }
  const way = point.map((length, axis) => length - gesture.from[axis]);
  gesture.isMoved ||= Math.hypot(...way) * pixelsPerMm() > DRAG_PIXELS;
  if (!gesture.isMoved || !gesture.kind) return false;
  const spot = gesture.nodes.length > 1 ? bounds(gesture.nodes.map((node) => spotsOf(node)[0])) : spotsOf(gesture.nodes[0])[0];
  const snap = (edges, axis) => (event.altKey || spot.spin ? { more: 0 } : snapped(edges, gesture.lines[axis], SNAP_PIXELS / pixelsPerMm()));
  Object.assign(gesture, { move, resize, reorder }[gesture.kind](gesture, spot, turned(way, -spot.spin), snap, event));
  return true;
}

const sides = (spot) => [[spot.x, spot.width], [spot.y, spot.height]];

function move(_, spot, way, snap) {
  const snaps = sides(spot).map(([start, size], axis) => snap([0, 0.5, 1].map((share) => start + share * size + way[axis]), axis));
  return { by: [way[0] + snaps[0].more, way[1] + snaps[1].more, 0, 0], guides: snaps.map((one) => one.line) };
}

function resize({ handle }, spot, way, snap, event) {
  const ends = [["w", "e"], ["n", "s"]].map(([first, last]) => (handle.includes(first) ? -1 : Number(handle.includes(last))));
  const snaps = sides(spot).map(([start, size], axis) => (ends[axis] ? snap([start + (ends[axis] > 0) * size + way[axis]], axis) : { more: 0 }));
  const grown = sides(spot).map(([, size], axis) => Math.max(ends[axis] * (way[axis] + snaps[axis].more), Math.min(SMALLEST_MM - size, 0)));
  if (event.shiftKey && ends.every(Boolean)) grown[1] = (grown[0] * spot.height) / spot.width;
  return { by: [...grown.map((more, axis) => (ends[axis] < 0 ? -more : 0)), ...grown], guides: snaps.map((one) => one.line) };
}

// The gap between two of its neighbours that the pointer is nearest to.
function reorder({ nodes: [node] }, spot, way, _, event) {
  const parent = parentOf(node);
  const point = pointOf(event);
  const gaps = parent.children.filter((other) => other.spots.length).flatMap((other) => {
    const box = bounds(other.spots);
    return [0, 1].map((end) => ({
      before: indexOf(other) + end,
      ...(parent.kind === "column" ? { ...box, y: box.y + end * box.height, height: 0 } : { ...box, x: box.x + end * box.width, width: 0 }),
    }));
  });
  const away = (gap) => Math.hypot(...sides(gap).map(([start, size], axis) => Math.max(start - point[axis], 0, point[axis] - start - size)));
  const gap = gaps.reduce((best, one) => (away(one) < away(best) ? one : best));
  const isElsewhere = ![0, 1].includes(gap.before - indexOf(node)) && !holds(spot, point);
  return { by: [...way, 0, 0], gap: isElsewhere && gap };
}

export function release() {
  const { gesture } = design;
  if (!gesture) return;
  const { kind, nodes, by, gap, isMoved, hit, handle } = gesture;
  const ids = nodes.map((node) => node.id);
  design.gesture = null;
  if (!isMoved && !handle && design.selected.length) select([hit.id]);
  else if (kind === "reorder" && gap) edit({ do: "reorder", ids, into: parentOf(nodes[0]).id, before: gap.before });
  else if (isMoved && (kind === "reorder" || !kind) && nodes.length) design.notice = { isTip: true, message: "in a row or column, dragging changes the order", hint: "choose Set free to put it anywhere" };
  else if (by?.some((length) => Math.abs(length) > 0.004)) place(ids, ids.map(() => by));
  change({});
}

export function enter(event) {
  const node = nodeAt(pointOf(event), selection());
  if (node.id !== design.selected[0]) select([node.id]);
  else (byId("shows-text") ?? byId("shows"))?.focus();
}
