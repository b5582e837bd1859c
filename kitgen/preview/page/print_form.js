// The choices of the print panel.
import { h } from "./dom.js";
import { choose, game, ui } from "./store.js";
import { capital, languageName } from "./words.js";

const PART_NAMES = { kit: "Whole kit", decklists: "Deck lists", feedback: "Feedback form", changes: "What to swap" };
const BACKS = { auto: "Second faces only, to fold", none: "No backs", duplex: "On the other side", fold: "Beside the fronts, to fold" };
const FLIPS = { long: "On the long edge", short: "On the short edge" };

export const partName = (part) => PART_NAMES[part] ?? capital(part);

// What the user has chosen, as far as the game still offers it.
export function choices() {
  const { start, parts, decks, languages, papers, recorded } = game.state.offer;
  const asked = ui.print.lang ?? start.lang;
  const lang = languages.includes(asked) ? asked : "";
  const all = { ...start, ...recorded[lang], ...ui.print };
  return {
    ...all,
    only: all.only.filter((part) => parts.includes(part)),
    decks: all.decks.filter((file) => file in decks),
    blanks: all.blanks || 0,
    lang,
    paper: papers.includes(all.paper) ? all.paper : start.paper,
  };
}

export const pick = (changes) => choose({ print: { ...ui.print, ...changes } });

const box = (label, props, note) => h("label", { class: "box", key: props.key ?? label },
  h("input", { type: "checkbox", ...props }), h("span", null, label, note && h("small", null, note)));

export const toggle = (name, label, note, disabled = false) =>
  box(label, { checked: choices()[name], disabled, onchange: (event) => pick({ [name]: event.target.checked }) }, note);

function several(name, labels) {
  const chosen = choices()[name];
  const flip = (value) => Object.keys(labels).filter((other) => chosen.includes(other) !== (other === value));
  return Object.entries(labels).map(([value, label]) =>
    box(label, { key: value, checked: chosen.includes(value), onchange: () => pick({ [name]: flip(value) }) }));
}

const one = (name, label, labels) => h("div", { class: "field", key: name },
  h("label", { for: `print-${name}` }, label),
  h("select", { id: `print-${name}`, value: choices()[name], oninput: (event) => pick({ [name]: event.target.value }) },
    Object.entries(labels).map(([value, text]) => h("option", { key: value, value }, text))));

const named = (values, name) => Object.fromEntries(values.map((value) => [value, name(value)]));

export function printForm(hasRecord) {
  const { parts, decks, papers, languages } = game.state.offer;
  const { changed, backs, force } = choices();
  const group = (legend, props, ...fields) => h("fieldset", { key: legend, ...props }, h("legend", null, legend), fields);
  return h("div", { class: "form sheet" },
    toggle("changed", "Only what changed", hasRecord ? "Cards, pieces and documents, with a list of what to swap." : "Once you have recorded a print.", !hasRecord && !changed),
    group("Parts", { disabled: changed, class: "columns" }, several("only", named(parts, partName))),
    Object.keys(decks).length && group("Decks", {}, several("decks", decks), h("small", null, "With none ticked, all cards are printed.")),
    h("div", { class: "field", key: "blanks" },
      h("label", { for: "print-blanks" }, "Blank cards"),
      h("input", { id: "print-blanks", type: "number", min: 0, placeholder: "None", value: ui.print.blanks ?? "", oninput: (event) => pick({ blanks: event.target.value }) })),
    group("Printer", {},
      one("paper", "Paper", named(papers, capital)),
      one("backs", "Backs", BACKS),
      backs === "duplex" && one("flip", "Flip", FLIPS),
      languages.length && one("lang", "Language", { "": "Original", ...named(languages, languageName) }),
      toggle("ink_saver", "Ink saver", "Outlines in place of fills, and faint art."),
      toggle("slips", "Slips", "Cards 2 mm smaller, to slide into sleeves."),
      (force || game.state.problems.some((problem) => problem.level === "error"))
        && toggle("force", "Print in spite of errors", "For illegal decks and text that does not fit.")));
}
