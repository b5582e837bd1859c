// What the Design view knows, and its talk with kitgen. Requests go one at a time, so each edit builds on the last.
import { byId } from "../dom.js";
import { ask } from "../server.js";
import { game, redraw, ui } from "../store.js";

// A run of edits is drawn on the canvas alone. The strip follows when it pauses.
const STRIP_DELAY_MS = 150;

// While starting `again`, the gallery is shown. `pending` are moves that the picture does not show yet. `gesture` is the drag under way, and `open` what is unfolded.
export const design = {
  tools: null, view: null, strip: null, broken: null, notice: null, nodes: new Map(),
  selected: [], pending: [], gesture: null, hovered: null, open: null, typing: null, everywhere: false, waiting: 0, again: false,
};
// A copied tab has the same choices, and must not have the same history.
const tab = Math.random().toString(36).slice(2);
let queue = Promise.resolve();
let followed = null;
let stripTimer = null;

export const nodeOf = (id) => design.nodes.get(id);
export const selection = () => design.selected.map(nodeOf).filter(Boolean);
export const parentOf = (node) => nodeOf(node.id.replace(/\.?\d+$/, ""));
export const indexOf = (node) => Number(node.id.split(".").at(-1));
export const isGroup = (node) => design.tools.containers.includes(node.kind);
export const isWithin = (node, outer) => `${node.id}.`.startsWith(`${outer.id}.`);
export const isFree = (node) => parentOf(node)?.kind === "stack";

export function change(changes) {
  Object.assign(design, changes);
  redraw();
}

export function select(ids) {
  if (String(ids) !== String(design.selected)) change({ selected: ids, open: null, typing: null, everywhere: false });
}

export function toggle(id) {
  select(design.selected.includes(id) ? design.selected.filter((one) => one !== id) : [...design.selected.filter((one) => one !== "0"), id]);
}

export function where() {
  const stage = byId("stage");
  const sizes = stage ? [stage.clientWidth, stage.clientHeight] : [innerWidth - 660, innerHeight - 130];
  const [width, height] = sizes.map((size) => Math.round(Math.max(size, 200) * devicePixelRatio));
  return { tab, width, height, ...ui.design };
}

function take(view) {
  const isOther = view.layout !== design.view?.layout;
  design.nodes = new Map();
  const note = (node) => {
    design.nodes.set(node.id, node);
    node.children.forEach(note);
  };
  if (view.root) note(view.root);
  const part = view.part && [...design.nodes.values()].find((node) => node.uses.includes(view.part));
  const kept = isOther ? [] : design.selected.filter(nodeOf);
  Object.assign(design, { view, broken: null, selected: part ? [part.id] : kept }, isOther && { strip: null, open: null, again: false });
  ui.design = { layout: view.layout, sample: view.sample };
  clearTimeout(stripTimer);
  stripTimer = setTimeout(askStrip, STRIP_DELAY_MS);
}

async function askStrip() {
  if (design.waiting || ui.view !== "design") return;
  const strip = await ask("/design/strip", where());
  if (strip.layout === design.view?.layout) change({ strip });
}

function inTurn(work) {
  design.waiting += 1;
  queueMicrotask(redraw);
  queue = queue.then(work).finally(() => {
    design.waiting -= 1;
    if (!design.waiting && design.typing?.sent) design.typing = null;
    redraw();
  });
  const result = queue;
  queue = queue.catch(reportError);
  return result;
}

export function show(wanted) {
  return inTurn(async () => {
    design.tools ??= await ask("/design/tools", {}).then((tools) => (tools.refused ? null : tools));
    if (wanted) ui.design = wanted;
    const view = await ask("/design/view", where());
    if (!view.refused) take(view);
    else design.broken = view.refused;
  });
}

// It is asked again whenever the game is. A drag keeps the design that it began on, and is refused if that is old.
export function followDesign() {
  const { run, generation, proposal } = game.state;
  const now = JSON.stringify([run, generation, game.online, innerWidth, innerHeight]);
  if (now === followed || design.gesture || proposal || !game.online) return;
  followed = now;
  show();
}

async function post(path, query, body) {
  const before = String(design.selected);
  const view = await ask(path, { ...where(), ...query }, body);
  design.notice = view.refused?.[0] ?? null;
  if (view.refused) {
    followed = null;
    return null;
  }
  const isUntouched = before === String(design.selected);
  take(view);
  if (view.selected && isUntouched && String(view.selected) !== before) Object.assign(design, { selected: view.selected, open: null });
  return view;
}

// An action that is a function is worked out in its turn, when the ids of earlier edits are known.
export const edit = (action, done) => inTurn(async () => {
  const asked = typeof action === "function" ? action() : action;
  const view = asked && await post("/design/edit", {}, JSON.stringify({ stamp: design.view.stamp, ...asked }));
  done?.();
  return view;
});

export const step = (way) => inTurn(() => post(`/design/${way}`, {}, ""));

export function upload(file) {
  if (file.size <= design.tools.upload_limit) return inTurn(() => post("/design/upload", { name: file.name }, file));
  const message = `"${file.name}" is larger than ${design.tools.upload_limit / 1e6} MB`;
  change({ notice: { message, hint: "make it smaller, or copy it into the game's folder yourself" } });
  return null;
}

export const setKey = (key, choice, ids = design.selected) => edit({ do: "set", ids, key, choice, everywhere: design.everywhere });

// `by` has, for each id, the change of left, top, width and height. Moves that wait for their turn are joined.
export function place(ids, by) {
  const last = design.pending.at(-1);
  if (last && !last.sent && String(last.ids) === String(ids)) {
    last.by = last.by.map((sides, index) => sides.map((length, side) => length + by[index][side]));
  } else {
    const move = { ids, by, sent: false };
    design.pending.push(move);
    edit(() => ({ do: "place", ...Object.assign(move, { sent: true }) }), () => design.pending.shift());
  }
  redraw();
}
