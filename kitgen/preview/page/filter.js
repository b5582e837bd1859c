// Decides which tiles the search and the filters let through.
import { choose, game, ui } from "./store.js";

const ALIKE = [
  [/[‘’‚‛ʼ`´′]/g, "'"], [/[“”„«»″]/g, '"'], [/[‐-―−]/g, "-"], [/×/g, "x"], [/[ßẞ]/g, "ss"], [/ς/g, "σ"],
  [/[łŁ]/g, "l"], [/[øØ]/g, "o"], [/[æÆ]/g, "ae"], [/[œŒ]/g, "oe"], [/[đĐ]/g, "d"], [/ı/g, "i"],
];
const searched = new WeakMap();

function plain(text) {
  const folded = ALIKE.reduce((result, [signs, one]) => result.replace(signs, one), text.toLowerCase());
  return folded.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "").toLowerCase();
}

// A line may end between two words or inside one, with or without a hyphen, so each reading is searched.
function textOf(tile) {
  if (!searched.has(tile)) {
    const text = plain(tile.words);
    const readings = [plain(tile.name), text.replace(/\s+/g, " "), text.replaceAll("\n", ""), text.replaceAll("-\n", "")];
    searched.set(tile, readings.join("\n"));
  }
  return searched.get(tile);
}

export const valuesOf = (field) =>
  [...new Set((game.state.sections.Cards ?? []).map((card) => card[field]).filter(Boolean))].sort();

// A choice that the game does not offer just now is kept, since the next save may bring it back.
export const chosen = (field) => (valuesOf(field).includes(ui[field]) ? ui[field] : "");

export function filter() {
  const words = plain(ui.search).split(/\s+/).filter(Boolean);
  const [deck, type, changed] = [chosen("deck"), chosen("type"), ui.changed && game.state.record];
  return (tile) => (!deck || (tile.decks ?? [tile.deck]).includes(deck))
    && (!type || tile.type === type)
    && (!changed || Boolean(tile.change))
    && words.every((word) => textOf(tile).includes(word));
}

export const clearFilters = (more = {}) => choose({ search: "", deck: "", type: "", changed: false, ...more });
