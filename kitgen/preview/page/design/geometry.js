// Where elements lie on the card, in mm: which one a point is on, and what a moved edge snaps to.
import { design, isGroup, isWithin, nodeOf, parentOf } from "./session.js";

const SAFE_MM = 3;

export function turned([x, y], degrees) {
  const angle = (degrees * Math.PI) / 180;
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

// A change is given along the container's own sides, which may be turned.
export function changed(spot, [left, top, wider, higher]) {
  const [x, y] = turned([left + wider / 2, top + higher / 2], spot.spin);
  return { ...spot, x: spot.x + x - wider / 2, y: spot.y + y - higher / 2, width: spot.width + wider, height: spot.height + higher };
}

// With the moves that kitgen has not drawn yet.
export function spotsOf(node) {
  const moves = design.pending.filter((move) => move.ids.includes(node.id)).map((move) => move.by[move.ids.indexOf(node.id)]);
  return node.spots.map((spot) => moves.reduce(changed, spot));
}

export function holds(spot, [x, y], slack = 0.4) {
  const [across, down] = turned([x - spot.x - spot.width / 2, y - spot.y - spot.height / 2], -spot.spin - spot.turn);
  return Math.abs(across) <= spot.width / 2 + slack && Math.abs(down) <= spot.height / 2 + slack;
}

export function bounds(spots) {
  const [x, y] = [Math.min(...spots.map((spot) => spot.x)), Math.min(...spots.map((spot) => spot.y))];
  const [right, bottom] = [Math.max(...spots.map((spot) => spot.x + spot.width)), Math.max(...spots.map((spot) => spot.y + spot.height))];
  return { x, y, width: right - x, height: bottom - y, spin: 0, turn: 0 };
}

// The smallest, so that a frame over the whole card hides nothing. A part is one thing until it is `opened`.
export function nodeAt(point, opened = []) {
  const area = (node) => node.spots[0].width * node.spots[0].height * (isGroup(node) ? 1.01 : 1);
  const under = [...design.nodes.values()].filter((node) => node.id !== "0" && spotsOf(node).some((spot) => holds(spot, point)));
  const inked = under.filter((node) => !isGroup(node) || !node.children.length || node.keys.fill || node.keys.border);
  let found = (inked.length ? inked : under).reduce((best, node) => (!best || area(node) <= area(best) ? node : best), null);
  for (let outer = found; outer; outer = parentOf(outer)) {
    const isOne = outer.whole || (outer.children.length === 1 && outer.children[0].keys.for && outer.id !== "0");
    if (isOne && !opened.some((node) => isWithin(node, outer))) found = outer;
  }
  return found ?? nodeOf("0");
}

// For each direction, the lines that moved elements snap to.
export function snapLines(moved) {
  const { width, height } = design.view;
  const others = [...design.nodes.values()].filter((node) => !moved.some((one) => isWithin(node, one)) && !parentOf(node)?.whole);
  const spots = others.flatMap((node) => spotsOf(node).slice(0, 1)).filter((spot) => !spot.spin && !spot.turn);
  return [["x", "width", width], ["y", "height", height]].map(([start, size, whole]) =>
    [SAFE_MM, whole - SAFE_MM, ...spots.flatMap((spot) => [0, 0.5, 1].map((share) => spot[start] + share * spot[size]))]);
}

// How much further the `edges` must go to meet a line; or else for the first to lie on a whole millimetre.
export function snapped(edges, lines, reach) {
  const near = edges.flatMap((edge) => lines.map((line) => ({ more: line - edge, line }))).filter(({ more }) => Math.abs(more) <= reach);
  return near.reduce((best, one) => (Math.abs(one.more) < Math.abs(best.more) - 1e-6 ? one : best), near[0]) ?? { more: Math.round(edges[0]) - edges[0] };
}
