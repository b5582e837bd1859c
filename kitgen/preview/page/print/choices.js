// What the user has chosen to print, and the controls that printing and exporting share.
import { h } from "../dom.js";
import { choose, game, ui } from "../store.js";
import { languageName } from "../words.js";
import { box, field, group, menu, named } from "./controls.js";

export const FLIPS = [["long", "On the long edge"], ["short", "On the short edge"]];

// As the controls show it, as far as the game still offers it.
export function typed() {
  const { start, parts, decks, pieces, languages, papers, recorded } = game.state.offer;
  const asked = ui.print.lang ?? start.lang;
  const lang = languages.includes(asked) ? asked : "";
  const [x, y] = start.offset.split(",").map((length) => (+length ? length : ""));
  const all = { x, y, pieces: [], ...start, ...recorded[lang], ...ui.print };
  return {
    ...all,
    only: all.only.filter((part) => parts.includes(part)),
    decks: all.decks.filter((file) => file in decks),
    pieces: all.pieces.filter((key) => key in pieces),
    lang,
    paper: papers.includes(all.paper) ? all.paper : start.paper,
  };
}

export function wanted() {
  const { field, value } = typed();
  return field in game.state.offer.fields && value?.trim() ? [`${field}=${value}`] : [];
}

// As kitgen is asked for it. Some cards or pieces are printed in place of the parts.
export function choices() {
  const { x, y, pieces, field, value, own_paper, ...all } = typed();
  const where = wanted();
  const only = where.length ? ["cards"] : pieces.length ? pieces : all.only;
  return { ...all, only, where, blanks: all.blanks || 0, paper: own_paper?.trim() || all.paper, offset: `${x || 0},${y || 0}` };
}

export const pick = (changes) => choose({ print: { ...ui.print, ...changes } });

export const toggle = (name, label, note, disabled = false) =>
  box(label, { checked: typed()[name], disabled, onchange: (event) => pick({ [name]: event.target.checked }) }, note);

export function several(name, labels) {
  const chosen = typed()[name];
  const flip = (value) => Object.keys(labels).filter((other) => chosen.includes(other) !== (other === value));
  return Object.entries(labels).map(([value, label]) =>
    box(label, { key: value, checked: chosen.includes(value), onchange: () => pick({ [name]: flip(value) }) }));
}

export const one = (name, label, pairs) =>
  field(`print-${name}`, label, (props) => menu({ ...props, value: typed()[name] }, pairs, (value) => pick({ [name]: value })));

export function someDecks(verb) {
  const { decks } = game.state.offer;
  return Object.keys(decks).length && group("Decks", {}, several("decks", decks), h("small", null, `With none ticked, all cards are ${verb}.`));
}

export function language() {
  const { languages } = game.state.offer;
  return languages.length && one("lang", "Language", [["", "Original"], ...named(languages, languageName)]);
}

export const inkSaver = () => toggle("ink_saver", "Ink saver", "Outlines in place of fills, and faint art.");

// `problems` are those that the choices themselves have brought up.
export const force = (problems = []) => (typed().force || [...game.state.problems, ...problems].some((problem) => problem.level === "error"))
  && toggle("force", "Print in spite of errors", "For illegal decks and text that does not fit.");
