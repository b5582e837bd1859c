// Random legal decks, to look at, open in the builder or save.
import { h } from "../dom.js";
import { game, redraw } from "../store.js";
import { counted } from "../words.js";
import { post, refusal } from "./asking.js";
import { sizeOf } from "./deck.js";
import { deckList } from "./list.js";
import { curveOf } from "./odds.js";
import { own, session, set, start, write } from "./session.js";

const dealing = { busy: false, decks: [], refused: null, count: "3", format: "" };

async function deal() {
  Object.assign(dealing, { busy: true, refused: null });
  redraw();
  const { decks = [], refused } = await post("/decks/deal", { format: dealing.format, count: dealing.count });
  Object.assign(dealing, { busy: false, decks, refused });
  redraw();
}

async function keep(deck) {
  deck.file = (await write("/decks/save", { draft: { text: deck.text } }))?.file;
  dealing.refused = session.refused;
  redraw();
}

const dealt = (deck) => h("section", { class: "sheet dealt", "aria-label": deck.name },
  h("h2", null, deck.name, " ", h("span", { class: "count" }, counted(sizeOf(deck), "card"))),
  h("div", { class: "buttons" },
    h("button", { onclick: () => start({ text: deck.text }, { shows: "cards" }) }, "Open"),
    deck.file ? h("small", { role: "status" }, `Saved as ${deck.file}`) : h("button", { key: "save", disabled: session.saving, onclick: () => keep(deck) }, "Save")),
  deck.odds && curveOf(deck.odds),
  deckList(deck, false));

export function dealingPanel() {
  const { formats } = game.state;
  const choice = (label, name, values) => h("select", { "aria-label": label, value: dealing[name] || values[0], oninput: ({ target }) => (dealing[name] = target.value) },
    values.map((value) => h("option", { key: value, value }, value)));
  const hasNoSize = dealing.refused?.some(({ code, related }) => code === "no-deck" && !related.length);
  return h("div", { id: "dealing" },
    h("div", { class: "buttons" },
      h("button", { class: "primary", disabled: dealing.busy, onclick: deal }, dealing.decks.length ? "Deal again" : "Deal"),
      choice("How many decks", "count", ["1", "2", "3", "4", "6", "8", "12"]), "random decks",
      formats.length > 1 && [" in ", choice("Format", "format", formats)],
      h("span", { class: "quiet", role: "status" }, dealing.busy ? "Dealing…" : "Each is legal, but may not be good.")),
    hasNoSize
      ? h("p", { class: "refusal", role: "alert" }, "Your rules do not say yet how many cards a deck has. ", h("button", { class: "link", onclick: () => set({ tab: "rules", rulesOf: own().rules ? own().rulesOf : dealing.format }) }, "Set a deck size"))
      : refusal(dealing.refused),
    h("div", { class: "dealt-decks" }, dealing.decks.map(dealt)));
}
