// The Decks view: the game's decks, and under them the builder, the rules or random decks.
import { classes, h } from "../dom.js";
import { game } from "../store.js";
import { counted, joined } from "../words.js";
import { dialog, refusal } from "./asking.js";
import { cardsPanel } from "./cards.js";
import { dealingPanel } from "./dealing.js";
import { deckPanel, standing } from "./deck.js";
import { linesPanel } from "./lines.js";
import { followRules, rulesPanel } from "./rules.js";
import { followDeck, open, own, pool, session, set, shelf, start } from "./session.js";

const TABS = { build: "Build", rules: "Deck rules", deal: "Random decks" };

export function followDecks() {
  followDeck();
  if (own().tab === "rules") followRules();
}

const switcher = (label, name, choices, more = {}) => h("div", { class: classes("switcher", name), role: "group", "aria-label": label }, Object.entries(choices).map(([value, text]) =>
  h("button", { "aria-pressed": String(own()[name] === value), onclick: () => set({ [name]: value, ...more }) }, text)));

function onShelf({ key, name, size, kind, printed, legal }) {
  const { draft } = own();
  const isOpen = key === (draft.pile || draft.file);
  return h("button", { key, class: "shelved", "aria-current": isOpen && "true", title: key, onclick: () => open(key) },
    h("b", null, name),
    h("small", null, legal === false && h("span", { class: "error" }, "Not legal · "), joined(kind === "pile" && "Pile", kind === "draft" && "Draft", counted(size, "card"), printed && "printed")));
}

function builder() {
  const { shows, side, draft } = own();
  const [level, text] = standing(session.verdict);
  return [
    h("div", { id: "builder", class: `beside shows-${side}` },
      h("nav", { id: "your-decks", "aria-label": "Your decks" },
        h("button", { class: "shelved new", onclick: () => start({}, { shows: "cards", side: "cards", onlyHeld: false }) }, "New deck"),
        h("button", { class: "shelved new", onclick: () => start({}, { shows: "text", side: "cards" }) }, "Paste a list"),
        h("div", null, shelf.answer?.decks?.map(onShelf))),
      h("div", { class: "choosing" }, shows === "text" && !draft.pile ? linesPanel() : cardsPanel()),
      deckPanel()),
    h("div", { id: "deck-bar" }, h("span", { class: level }, text),
      h("button", { class: "primary", onclick: () => set({ side: side === "deck" ? "cards" : "deck" }) || scrollTo(0, 0) }, side === "deck" ? "Back to the cards" : "Show the deck")),
  ];
}

export function decksView() {
  const { tab, draft } = own();
  const isRead = pool.answer?.cards;
  return h("main", { id: "decks-view", "aria-busy": String(!pool.answer) },
    h("div", { class: "decks-top" },
      switcher("Decks", "tab", TABS),
      game.state.copy && h("small", null, `Your changes go into your own copy of this game, ${game.state.copy}.`),
      isRead && tab === "build" && !draft.pile && switcher("Build from", "shows", { cards: "Pictures", text: "Text" }, { side: "cards" })),
    isRead ? { build: builder, rules: rulesPanel, deal: dealingPanel }[tab]() : h("div", { class: "sheet notice" }, refusal(pool.answer?.refused) || "Reading the cards…"),
    dialog());
}
