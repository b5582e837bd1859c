// What can be done to the selection, from the bar above the card or from the keyboard.
import { bounds, spotsOf, turned } from "./geometry.js";
import { design, edit, indexOf, isFree, isGroup, parentOf, place, selection } from "./session.js";

const elements = () => selection().filter(parentOf);

// The selection is read in the edit's turn, since an earlier edit may change it.
const onSelection = (name) => () => edit(() => elements().length && { do: name, ids: elements().map((node) => node.id) });

export const [remove, duplicate, setFree, unshare] = ["delete", "duplicate", "free", "unshare"].map(onSelection);

const reordered = (find) => edit(() => {
  const [node, ...others] = elements();
  const [into, before] = (node && !others.length && find(node, parentOf(node))) || [];
  return into && before >= 0 && before <= into.children.length && { do: "reorder", ids: [node.id], into: into.id, before };
});

export const shift = (steps) => reordered((node, parent) => [parent, indexOf(node) + steps + (steps > 0)]);

export const moveOut = () => reordered((_, parent) => [parentOf(parent), indexOf(parent) + 1]);

export const moveIn = () => reordered((node, parent) => {
  const group = parent.children[indexOf(node) - 1];
  return group && isGroup(group) && [group, group.children.length];
});

export const movable = () => elements().filter((node) => isFree(node) && node.spots.length);

function moveEach(nodes, wayOf) {
  if (nodes.length) place(nodes.map((node) => node.id), nodes.map((node, index) => [...turned(wayOf(spotsOf(node)[0], index), -node.spots[0].spin), 0, 0]));
}

export function nudge(way, isResize) {
  const drawn = elements().filter((node) => node.spots.length);
  if (isResize && drawn.length) place(drawn.map((node) => node.id), drawn.map(() => [0, 0, ...way]));
  else if (movable().length) moveEach(movable(), () => way);
  else shift(Math.sign(way[0] + way[1]));
}

const AXES = [["x", "width"], ["y", "height"]];
const along = (axis, length) => (axis ? [0, length] : [length, 0]);

// Several are aligned with each other, and one with the safe line.
export function align(axis, share) {
  const [nodes, [start, size], { width, height }] = [movable(), AXES[axis], design.view];
  const inset = Math.min(3, width / 8, height / 8);
  const all = nodes.length > 1 ? bounds(nodes.map((node) => spotsOf(node)[0])) : { x: inset, y: inset, width: width - 2 * inset, height: height - 2 * inset };
  moveEach(nodes, (spot) => along(axis, all[start] + share * (all[size] - spot[size]) - spot[start]));
}

export function space(axis) {
  const [start, size] = AXES[axis];
  const nodes = movable().sort((one, other) => spotsOf(one)[0][start] - spotsOf(other)[0][start]);
  const spots = nodes.map((node) => spotsOf(node)[0]);
  const taken = (count) => spots.slice(0, count).reduce((sum, spot) => sum + spot[size], 0);
  const gap = (bounds(spots)[size] - taken(spots.length)) / (spots.length - 1);
  moveEach(nodes, (spot, index) => along(axis, spots[0][start] + taken(index) + index * gap - spot[start]));
}
