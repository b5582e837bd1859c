// Decides which tiles the search and the filters let through.
import { choose, game, ui } from "./store.js";

const ALIKE = [
  [/[‘’‚‛ʼ`´′]/g, "'"], [/[“”„«»″"「」]/g, ""], [/[‐-―−]/g, "-"], [/×/g, "x"], [/[ßẞ]/g, "ss"], [/ς/g, "σ"],
  [/[łŁ]/g, "l"], [/[øØ]/g, "o"], [/[æÆ]/g, "ae"], [/[œŒ]/g, "oe"], [/[đĐ]/g, "d"], [/ı/g, "i"],
];
const searched = new WeakMap();

function plain(text) {
  const folded = ALIKE.reduce((result, [signs, one]) => result.replace(signs, one), text.toLowerCase());
  return folded.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "").toLowerCase().replace(/[^\S\n]+/g, " ");
}

export function textOf(tile) {
  if (!searched.has(tile)) searched.set(tile, plain(`${tile.name}\n${tile.words}`));
  return searched.get(tile);
}

// "2 damage" must not find "12 damage", nor "deal 2" "deal 20".
export function phraseOf(typed) {
  const phrase = plain(typed).replace(/^[ ']+|[ ']+$/g, "");
  const pattern = phrase.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll(" ", "\\s+");
  return phrase && new RegExp(pattern.replace(/^\d/, "(?:^|\\D)$&").replace(/\d$/, "$&(?!\\d)"));
}

export const valuesOf = (field) =>
  [...new Set((game.state.sections.Cards ?? []).map((card) => card[field]).filter(Boolean))].sort();

// A choice that the game does not offer just now is kept, since the next save may bring it back.
export const chosen = (field) => (valuesOf(field).includes(ui[field]) ? ui[field] : "");

export function filter() {
  const phrase = phraseOf(ui.search);
  const [deck, type, changed] = [chosen("deck"), chosen("type"), ui.changed && game.state.record];
  return (tile) => (!deck || (tile.decks ?? [tile.deck]).includes(deck))
    && (!type || tile.type === type)
    && (!changed || Boolean(tile.change))
    && (!phrase || phrase.test(textOf(tile)));
}

// Other results are read from their start, wherever the page stood.
export function narrow(changes) {
  choose(changes);
  scrollTo(0, 0);
}

export const clearFilters = (more = {}) => choose({ search: "", deck: "", type: "", changed: false, ...more });
