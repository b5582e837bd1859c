// The choices that few prints need, folded away; and the lining up of a printer's two sides.
import { h } from "../dom.js";
import { message } from "../messages.js";
import { ask } from "../server.js";
import { folding, game, redraw } from "../store.js";
import { capital } from "../words.js";
import { choices, FLIPS, one, pick, several, typed, wanted } from "./choices.js";
import { field, group, input, menu, named } from "./controls.js";

const SLEEVES = [["none", "No sleeves"], ["thin", "Thin sleeves"], ["thick", "Thick sleeves"]];
let saved = null;

const length = (name, label, placeholder, help, more) => field(`print-${name}`, `${label} (mm)`,
  (props) => input({ ...props, type: "number", min: 0, step: "any", placeholder, value: typed()[name], ...more }, (value) => pick({ [name]: value })), help);

export const cardSize = () =>
  one("card_size", "Card size", [["", "As in the game"], ...named(game.state.offer.card_sizes, capital)]);

export function someCards() {
  const { fields } = game.state.offer;
  const { field: name, value } = typed();
  return Object.keys(fields).length && [
    field("print-field", "Only cards by", (props) =>
      menu({ ...props, value: name in fields ? name : "" }, [["", "All cards"], ...Object.entries(fields).map(([key, { label }]) => [key, label])], (field) => pick({ field, value: "" }))),
    name in fields && field("print-value", "That is", (props) =>
      input({ ...props, value, suggestions: fields[name].values }, (value) => pick({ value })), "A value, or a range of numbers such as 1..3."),
  ];
}

export function moreChoices() {
  const { pieces } = game.state.offer;
  return h("details", { key: "more", ...folding("more printing") }, h("summary", null, "More choices"),
    group("On the page", {},
      length("margin", "Margin", "6.35", "How near to the paper's edge your printer reaches."),
      length("bleed", "Bleed", "0", "Ink past the cut, so that no white edge shows."),
      length("gap", "Gap", "0", "Room between the cards."),
      cardSize(),
      field("print-own-paper", "Other paper", (props) =>
        input({ ...props, placeholder: "None", value: typed().own_paper }, (own_paper) => pick({ own_paper })), "In mm, such as 330x483, or 13x19in.")),
    group("Only some", {}, someCards(),
      Object.keys(pieces).length && h("fieldset", { class: "plain", "aria-label": "Single pieces", disabled: choices().changed || wanted().length > 0 },
        several("pieces", pieces), h("small", null, "Ticked pieces are printed in place of the parts above."))),
    group("Box", {}, one("sleeves", "Cards in", SLEEVES), length("stack", "Deck height", "Worked out", "If you have measured it.")));
}

export function calibration() {
  const { paper, flip, offset } = choices();
  const settings = JSON.stringify([paper, flip, offset]);
  const remember = async () => {
    saved = { settings, ...(await ask("/printer", { paper, flip, offset }, "")) };
    redraw();
  };
  const told = saved?.settings === settings && saved;
  return h("details", { key: "printer", ...folding("calibration") }, h("summary", null, "Line up the two sides"),
    h("div", { class: "form" },
      h("small", null, "Print the test page on both sides of one sheet, at actual size. Hold it to a light, and enter what it shows."),
      h("a", { href: `/printer/test.pdf?${new URLSearchParams({ paper, flip })}`, target: "_blank" }, "Open the test page"),
      field("print-edge", "Edge", (props) => menu({ ...props, value: flip }, FLIPS, (flip) => pick({ flip }))),
      length("x", "X", "0", null, { min: -20, max: 20, step: 0.1 }),
      length("y", "Y", "0", "The backs move right by X, and down by Y.", { min: -20, max: 20, step: 0.1 }),
      h("button", { onclick: remember }, "Remember for this printer"),
      h("div", { role: "status" },
        told && (told.refused?.map((problem) => message(problem)) ?? h("p", { class: "good" }, "Saved with the paper, for all your games.")))));
}
