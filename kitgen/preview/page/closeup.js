// One tile in large: both its sides with their guides, what has changed on it, and its problems.
import { byId, h, render } from "./dom.js";
import { allTiles, successor } from "./gallery.js";
import { clipOf, guides } from "./guides.js";
import { message, stopped } from "./messages.js";
import { picture } from "./pictures.js";
import { choose, game, ui } from "./store.js";
import { changeName, elementOf, tileScale } from "./tile.js";
import { joined } from "./words.js";

const GAP = 20;
// The padding above and below a piece, and the key to its lines.
const AROUND = 66;
// The most CSS pixels for a mm: of a page, and of a piece that is shown whole.
const READABLE = 4.6;
const LARGEST = 14;
const dialog = byId("closeup");
// The tile that is open, and its place among the others. Both are kept for when a save takes it away.
let opened = null;
let place = 0;
let others = [];
let shown = [];

export function followCloseup() {
  if (ui.closeup && ui.view === "kit" && !allTiles().some((tile) => tile.id === ui.closeup)) {
    ui.closeup = successor(ui.closeup)?.id ?? ui.closeup;
  }
}

function step(by) {
  const isGone = others[place]?.id !== ui.closeup;
  const next = others.at((place + (isGone && by > 0 ? 0 : by)) % others.length);
  if (next) choose({ closeup: next.id });
  dialog.querySelector(".scroller").scrollTo(0, 0);
}

// Both sides whole in the room that the problems leave. If side by side they would be smaller than the tile, they stand
// one above the other, and scroll.
function scaleOf(tile, sizes) {
  const scroller = dialog.querySelector(".scroller");
  const room = scroller.offsetWidth - (innerWidth > 760 ? 56 : 16);
  const [widths, heights] = [sizes.map(([width]) => width), sizes.map(([, height]) => height)];
  const abreast = (room - GAP * (sizes.length - 1)) / widths.reduce((sum, width) => sum + width);
  const least = tileScale(tile) * 1.15;
  const whole = tile.shape ? Math.min((scroller.offsetHeight - AROUND) / Math.max(...heights), LARGEST) : Math.max(READABLE, least);
  return Math.min(whole, abreast >= Math.min(least, whole) ? abreast : room / Math.max(...widths));
}

function sides(tile) {
  const bleed = tile.cut ? game.state.bleed : 0;
  const faces = [["Front", tile.front, [tile.width, tile.height]], ["Back", tile.back, tile.back_size]].filter(([, key]) => key);
  const scale = scaleOf(tile, faces.map(([, , size]) => size.map((length) => length + 2 * bleed)));
  return faces.map(([name, key, [width, height]]) => {
    const wide = Math.floor((width + 2 * bleed) * scale);
    const props = { class: "side", "--width": `${wide}px`, "--ratio": (width + 2 * bleed) / (height + 2 * bleed), "--clip": clipOf(tile) };
    return h("div", props, picture(key, wide, name, bleed), tile.shape && guides(tile.shape, width, height, bleed));
  });
}

// The words that both texts start and end with are told once.
function edit({ field, old, new: now }) {
  const [before, after] = [old, now].map((text) => text.match(/\S+\s*/g) ?? []);
  const same = (at) => before.length && after.length && before.at(at) === after.at(at);
  const [start, end] = [[], []];
  while (same(0)) start.push(before.shift() && after.shift());
  while (same(-1)) end.unshift(before.pop() && after.pop());
  const marked = (tag, words) => words.length && [h(tag, null, words.join("").trim()), " "];
  return h("li", null, h("b", null, field), " ", start, marked("del", before), marked("ins", after), end);
}

function changes(change) {
  return h("div", { class: "edits" },
    h("strong", null, "Since the last print: ", changeName({ ...change, edits: [] }).replace(/^./, (first) => first.toLowerCase())),
    change.edits.length && h("ul", null, change.edits.map(edit)));
}

// An old picture is shown with the errors that may be why it does not change.
function faults(tile) {
  const { problems, stale, sections } = game.state;
  const section = Object.keys(sections).find((title) => sections[title].includes(tile));
  const isOwn = (problem) => problem.tiles.includes(tile.id) || (!problem.tiles.length && problem.section === section);
  const mayBeWhy = (problem) => problem.level === "error" && (stale || (tile.old && !problem.deck && !problem.section));
  const own = problems.filter((problem) => isOwn(problem) && problem.level !== "note");
  return [...new Set([...own, ...problems.filter(mayBeWhy)])].slice(0, 20);
}

export function showCloseup(tiles) {
  others = tiles;
  const index = tiles.findIndex((tile) => tile.id === ui.closeup);
  const current = tiles[index] ?? allTiles().find((tile) => tile.id === ui.closeup);
  const tile = current ?? (opened?.id === ui.closeup ? opened : null);
  if (!tile) return close();
  [opened, place] = [tile, index < 0 ? place : index];
  const found = faults(tile);
  const isOld = tile.old || game.state.stale || !game.online;
  const content = (pictures) => [
    h("div", { class: "bar" },
      h("div", null,
        h("h2", { id: "closeup-name", "aria-live": "polite" }, tile.name),
        h("span", { class: "quiet" }, joined(tile.deck, `${+tile.width.toFixed(1)} × ${+tile.height.toFixed(1)} mm`, index >= 0 && `${index + 1} of ${tiles.length}`))),
      h("button", { "aria-label": "Previous", title: "Previous (←)", onclick: () => step(-1) }, "←"),
      h("button", { "aria-label": "Next", title: "Next (→)", onclick: () => step(1) }, "→"),
      h("button", { onclick: () => choose({ closeup: null }) }, "Close")),
    h("div", { class: `scroller${current && !isOld ? "" : " old"}`, key: "scroller", tabindex: 0, autofocus: true, role: "group", "aria-label": "Picture" },
      h("div", { class: "sides" }, pictures),
      tile.shape && h("p", { class: "key" }, h("span", { class: "trim" }, "cut"), h("span", { class: "safe" }, "keep text inside"))),
    h("div", { class: "faults", key: "faults" },
      stopped(),
      !current && h("p", { class: "warning" }, "This is no longer in the game."),
      (tile.old || game.state.stale) && h("p", { class: "warning" }, "This is the last good view, from before the error."),
      found.map((problem) => message(problem, true)),
      tile.change && changes(tile.change)),
  ];
  // The pictures are sized last, when the room for them is known.
  render(dialog, content(shown));
  if (!dialog.open) dialog.showModal();
  shown = sides(tile);
  render(dialog, content(shown));
}

function close() {
  ui.closeup = null;
  if (!dialog.open) return;
  dialog.close();
  shown = [];
  render(dialog, shown);
  elementOf(opened.id)?.focus();
}

dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  choose({ closeup: null });
});
// A browser may close it without asking first.
dialog.addEventListener("close", () => !dialog.open && ui.closeup && choose({ closeup: null }));
dialog.addEventListener("click", (event) => event.target === dialog && choose({ closeup: null }));
addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (dialog.open && by && !event.altKey && !event.metaKey) step(by);
});
