// The deck beside the cards: its name, verdict, list and odds, and how it is saved and printed.
import { h } from "../dom.js";
import { game } from "../store.js";
import { counted, joined } from "../words.js";
import { refusal, sentence } from "./asking.js";
import { lineRemover } from "./lines.js";
import { deckList } from "./list.js";
import { curveOf, oddsOf } from "./odds.js";
import { edit, isChanged, own, putAway, save, session, set, undo } from "./session.js";

const MOST_FAULTS = 4;

export const sizeOf = (verdict) => verdict.sections.reduce((sum, { size }) => sum + size, 0);
const isDraft = () => own().draft.file.includes("decks/drafts/");
const hasRules = () => game.state.formats.join() !== "open";

export function standing(verdict) {
  if (!verdict?.sections) return ["quiet", verdict ? "Not checked" : "…"];
  const size = counted(sizeOf(verdict), "card");
  if (!sizeOf(verdict) && !verdict.problems.some(({ code }) => code !== "empty")) return ["quiet", "No cards yet"];
  if (!verdict.checked) return ["quiet", own().draft.pile ? `A pile of ${size}` : `Not checked while the game has errors · ${size}`];
  const format = game.state.formats.length > 1 ? ` in ${verdict.format}` : "";
  return verdict.legal ? ["good", `Legal${format} · ${size}`] : ["error", `Not legal${format} · ${size}`];
}

const fault = (problem) => h("li", { class: problem.level },
  sentence(problem.plain), " ", problem.fix && h("span", { class: "quiet" }, sentence(problem.fix)), " ", lineRemover(problem));

function verdictOf(verdict) {
  const [level, text] = standing(verdict);
  const told = (verdict?.problems ?? []).filter(({ code }) => code !== "empty" && code !== "unchecked");
  const rest = told.slice(MOST_FAULTS);
  return h("div", { class: `verdict is-${level}` },
    h("p", { id: "verdict", role: "status", class: level }, text),
    h("ul", null, told.slice(0, MOST_FAULTS).map(fault)),
    rest.length && h("details", null, h("summary", null, `${rest.length} more`), h("ul", null, rest.slice(0, 100).map(fault))),
    verdict?.legal_in?.map((format) => h("p", { key: format }, `It is legal in ${format}. `, h("button", { class: "link", onclick: () => edit({ format }) }, `Use ${format}`))),
    level === "error" && own().draft.file.endsWith(".txt") && !isDraft() && !isChanged() && h("small", { key: "aside" }, "It stops the kit from printing. ",
      h("button", { class: "link", disabled: session.saving, onclick: () => putAway("aside") }, "Set it aside as a draft")),
    own().rules && h("small", { key: "rules" }, "Your changes to the deck rules do not count until you save them."),
    !own().rules && !hasRules() && !own().draft.pile && h("small", null, "Your game has no deck rules, so any deck is legal. ", h("button", { class: "link", onclick: () => set({ tab: "rules" }) }, "Set some")));
}

function heading({ draft }, verdict) {
  const { formats } = game.state;
  const listed = verdict?.name === "New Deck" && !draft.file ? "" : verdict?.name;
  return h("div", { class: "deck-heading" },
    h("input", {
      id: "deck-name", "aria-label": "Deck name", maxlength: 100, placeholder: "Name this deck", disabled: Boolean(draft.pile),
      value: draft.name || (draft.isNaming ? "" : listed ?? ""), oninput: ({ target }) => edit({ name: target.value, isNaming: true }),
    }),
    formats.length > 1 && !draft.pile && h("select", { "aria-label": "Format", value: formats.includes(draft.format) ? draft.format : verdict?.format ?? "", oninput: ({ target }) => edit({ format: target.value }) },
      formats.map((name) => h("option", { key: name, value: name }, name))));
}

// A printed deck's cards are printed for it, in place of their own counts.
function printing({ draft }, { kit }) {
  const fewer = kit.fewer.map(({ name, was, now }) => `${name} ${now}, not ${was}`).join("; ") + (kit.all_fewer > kit.fewer.length ? "; and others" : "");
  return [
    h("label", { class: "box" }, h("input", { type: "checkbox", checked: draft.printed, onchange: ({ target }) => edit({ printed: target.checked }) }), "Print this deck with the kit"),
    h("small", { id: "kit-effect" }, draft.printed
      ? [`The kit has ${counted(kit.with, "card")} with it, ${kit.without.toLocaleString("en")} without. Its cards print as often as your decks need them, in place of their own counts.`,
        kit.all_fewer && h("span", { class: "warning" }, ` That is fewer of some: ${fewer}.`)]
      : `The kit has ${counted(kit.without, "card")}; with this deck, ${kit.with.toLocaleString("en")}.`),
  ];
}

function saving(state, verdict) {
  const { draft } = state;
  const isEmpty = !verdict?.sections || !sizeOf(verdict);
  const note = session.saving ? "Saving…" : session.done || (isChanged() ? "Not saved yet" : isDraft() ? "A draft. It joins the game when you save it legal." : joined(draft.file, draft.foreign && "another program's, so changes go into a new list"));
  return h("div", { class: "deck-saving" },
    !isEmpty && printing(state, verdict),
    refusal(session.refused),
    h("div", { class: "buttons" },
      h("button", { class: "primary", disabled: isEmpty || session.saving || !(isChanged() || (isDraft() && verdict?.legal)), onclick: () => save() }, "Save deck"),
      h("button", { disabled: !session.steps.length, onclick: undo }, "Undo"),
      draft.file && h("button", { key: "copy", class: "link", disabled: isEmpty || session.saving, onclick: () => save(true) }, "Save a copy"),
      draft.file && h("button", { key: "delete", class: "link", disabled: session.saving, onclick: () => putAway("delete") }, "Delete")),
    h("small", { role: "status", id: "deck-saved" }, note));
}

const pileNote = () => h("p", { class: "deck-saving quiet" },
  "This is a pile: it holds every card of its kind, as often as your card file says, and is printed with the kit. Piles are made under Data.");

export function deckPanel() {
  const [state, { verdict }] = [own(), session];
  return h("section", { id: "built-deck", class: "sheet", "aria-label": "Deck" },
    heading(state, verdict),
    verdictOf(verdict),
    h("div", { class: "deck-body" },
      refusal(verdict?.refused),
      verdict?.odds && [curveOf(verdict.odds), oddsOf(verdict.odds)],
      verdict?.totals?.map(({ name, value }) => h("p", { key: name, class: "quiet" }, `Total ${name}: ${value}`)),
      verdict?.sections && deckList(verdict, !state.draft.pile),
      verdict?.sections && !verdict.cards.length && h("p", { key: "how", class: "quiet" }, "Click a card to add it. Right-click it, or press −, to take one out.")),
    state.draft.pile ? pileNote() : saving(state, verdict));
}
