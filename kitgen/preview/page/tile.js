// One card, piece or page in small, with its caption and marks.
import { classes, h } from "./dom.js";
import { clipOf } from "./guides.js";
import { picture } from "./pictures.js";
import { choose } from "./store.js";
import { joined } from "./words.js";

const WIDEST = 940;
const CARD_MM = 63.5;

// In CSS pixels for each mm. On a narrow screen, two or three cards fill a row.
export function tileScale(tile) {
  const inRow = innerWidth < 560 ? 2 : 3;
  const small = Math.min(((document.documentElement.clientWidth - 18) / inRow - 16) / CARD_MM, 3.4);
  return tile.scale ?? Math.min(tile.cut || tile.width < 100 ? small : 2.2, WIDEST / tile.width);
}

export function changeName({ kind, copies, edits, note }) {
  if (kind === "more") return `${copies} more to print`;
  if (kind === "renamed") return `Renamed from ${note}`;
  const what = note || edits.filter((edit) => edit.old || edit.new).map((edit) => edit.field).join(", ");
  return kind === "new" ? "New" : `Changed${what ? `: ${what}` : ""}`;
}

// Up and down go to the nearest tile in the next row.
function walk(event) {
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  if (!step || event.altKey || event.metaKey) return;
  const [here, all] = [event.currentTarget, [...document.querySelectorAll(".piece")]];
  let ahead = step > 0 ? all.slice(all.indexOf(here) + 1) : all.slice(0, all.indexOf(here)).reverse();
  if (/Up|Down/.test(event.key)) {
    const row = ahead.find((other) => other.offsetTop !== here.offsetTop)?.offsetTop;
    const distance = (other) => Math.abs(other.offsetLeft - here.offsetLeft);
    ahead = ahead.filter((other) => other.offsetTop === row).sort((a, b) => distance(a) - distance(b));
  }
  event.preventDefault();
  ahead[0]?.focus();
}

export function tileOf(tile, level = "") {
  const width = Math.round(tile.width * tileScale(tile));
  const caption = joined(tile.old && "Old", level && `⚠ ${level}`, `${tile.copies > 1 ? `${tile.copies} × ` : ""}${tile.name}`, tile.deck);
  const props = {
    key: tile.id, "data-id": tile.id, class: classes("piece", tile.cut && "cut", tile.shape, level, tile.old && "old"),
    title: caption, "--width": `${width}px`, "--ratio": tile.width / tile.height, "--clip": clipOf(tile),
    onclick: () => choose({ closeup: tile.id }), onkeydown: walk,
  };
  return h("button", props,
    h("span", { class: "face" }, picture(tile.front, width, tile.name)),
    h("span", { class: "caption" }, caption),
    tile.change && h("span", { class: `change ${tile.change.kind}`, title: changeName(tile.change) }, changeName(tile.change)));
}

export const elementOf = (id) => document.querySelector(`.piece[data-id="${CSS.escape(id)}"]`);
