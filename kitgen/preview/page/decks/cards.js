// The game's cards as pictures, to search through and click into the deck.
import { classes, h } from "../dom.js";
import { phraseOf, textOf } from "../filter.js";
import { picture } from "../pictures.js";
import { counted } from "../words.js";
import { popUp } from "./asking.js";
import { click, own, pool, session, set } from "./session.js";

const AT_ONCE = 60;
const FIRST_FILTERS = 3;
const WIDTH = 230;

let most = AT_ONCE;
let found = {};

export const groupOf = (role) => pool.answer.groups.findIndex((group) => group.role === role);
export const faceOf = (card, width, alt = "") => h("span", { class: "card-face", "--ratio": card.ratio }, picture(card.picture, width, alt));
export const enlarge = (card) => popUp(card.name, () => h("div", { class: "enlarged", "--ratio": card.ratio }, faceOf(card, 520, card.name)));

// Cards without a value come last.
export const inOrderOf = (index) => {
  const ranks = new Map(pool.answer.groups[index]?.values.map((value, rank) => [value, rank]));
  return (a, b) => (ranks.get(a.values[index]?.[0]) ?? ranks.size) - (ranks.get(b.values[index]?.[0]) ?? ranks.size);
};

function narrow(changes) {
  most = AT_ONCE;
  set(changes);
}

const chosen = (group) => (group.values.includes(own().filters[group.field]) ? own().filters[group.field] : "");

// The places of the cards that pass the search and the filters. A click on a card does not search again.
function matching() {
  const { cards, groups } = pool.answer;
  const { search, sort } = own();
  const wanted = groups.map(chosen);
  const asked = JSON.stringify([search, sort, wanted]);
  if (found.cards !== cards || found.asked !== asked) {
    const phrase = phraseOf(search);
    const places = [...cards.keys()].filter((place) =>
      wanted.every((value, index) => !value || cards[place].values[index].includes(value)) && (!phrase || phrase.test(textOf(cards[place]))));
    const byName = new Intl.Collator(undefined, { numeric: true }).compare;
    const order = sort === "name" ? (a, b) => byName(a.name, b.name) : inOrderOf(groups.findIndex((group) => group.field === sort));
    // What is named so comes before what only mentions it.
    const named = new Set(phrase ? places.filter((place) => phrase.test(textOf({ name: cards[place].name, words: "" }))) : []);
    found = { cards, asked, places: places.sort((a, b) => named.has(b) - named.has(a) || order(cards[a], cards[b])) };
  }
  return found.places;
}

const filterOf = (group) => h("select",
  { key: group.field, "aria-label": group.label, class: chosen(group) && "set", value: chosen(group), oninput: ({ target }) => narrow({ filters: { ...own().filters, [group.field]: target.value } }) },
  h("option", { value: "" }, `${group.label}: any`), group.values.map((value) => h("option", { key: value, value }, `${group.label}: ${value}`)));

function filters() {
  const { groups } = pool.answer;
  const { search, more } = own();
  return h("div", { class: "pool-filters", role: "search" },
    h("input", { id: "search", type: "search", placeholder: "Search", "aria-label": "Search the cards", value: search, oninput: ({ target }) => narrow({ search: target.value }) }),
    groups.filter((group, index) => more || index < FIRST_FILTERS || chosen(group)).map(filterOf),
    groups.length > FIRST_FILTERS && h("button", { class: "link", "aria-expanded": String(Boolean(more)), onclick: () => set({ more: !more }) }, more ? "Fewer filters" : "More filters"));
}

function summary(shown, hidden) {
  const { cards, groups } = pool.answer;
  const { allowed, onlyHeld, sort, into, draft } = own();
  const sections = session.verdict?.sections ?? [];
  return h("div", { class: "pool-summary" },
    h("span", { role: "status", class: "quiet" }, shown < cards.length ? `${shown.toLocaleString("en")} of ${counted(cards.length, "card")}` : counted(shown, "card")),
    hidden && h("label", { class: "box" },
      h("input", { type: "checkbox", checked: allowed, onchange: ({ target }) => narrow({ allowed: target.checked }) }), "Allowed in this deck"),
    (onlyHeld || session.verdict?.cards?.length) && !draft.pile && h("label", { key: "held", class: "box" },
      h("input", { type: "checkbox", checked: Boolean(onlyHeld), onchange: ({ target }) => narrow({ onlyHeld: target.checked }) }), "In this deck"),
    h("span", { class: "gap" }),
    (into || session.verdict?.overlap) && h("label", { key: "into" }, "Add to ", h("select", { value: sections.some(({ name }) => name === into) ? into : "", oninput: ({ target }) => set({ into: target.value }) },
      h("option", { value: "" }, "where it belongs"), sections.map(({ name }) => h("option", { key: name, value: name }, name)))),
    h("label", { key: "sort" }, "Sort by ", h("select", { value: sort, oninput: ({ target }) => narrow({ sort: target.value }) },
      h("option", { value: "" }, "your order"), h("option", { value: "name" }, "name"),
      groups.map(({ field, label }) => h("option", { key: field, value: field }, label.toLowerCase())))));
}

function walk(event) {
  const all = [...document.querySelectorAll(".pool-card .add")];
  const inRow = getComputedStyle(event.currentTarget.closest("ul")).gridTemplateColumns.split(" ").length;
  const step = { ArrowRight: 1, ArrowLeft: -1, ArrowDown: inRow, ArrowUp: -inRow }[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  all[all.indexOf(event.currentTarget) + step]?.focus();
}

function tile(card, held, isBarred) {
  const copies = held.reduce((sum, one) => sum + one.copies, 0);
  const { into, draft } = own();
  const by = (step) => click({ card: card.key, by: step, section: step > 0 || held.some((one) => one.section === into) ? into : "" });
  const oncontextmenu = (event) => {
    event.preventDefault();
    by(-1);
  };
  const onkeydown = (event) => (["-", "Delete", "Backspace"].includes(event.key) ? by(-1) : event.key === "+" ? by(1) : walk(event));
  return h("li", { key: card.key, class: classes("pool-card", copies && "held", isBarred && "barred", held.some((one) => one.wrong) && "wrong") },
    h("button", { class: "add", "aria-label": `Add ${card.name}`, disabled: Boolean(draft.pile), onclick: () => by(1), oncontextmenu, onkeydown }, faceOf(card, WIDTH)),
    h("div", { class: "under" },
      copies && h("b", { class: "copies", role: "img", "aria-label": `${copies} in the deck` }, `${copies}×`),
      h("button", { class: "name link", title: "Look closer", "aria-label": `Look at ${card.name}`, onclick: () => enlarge(card) }, card.name),
      copies && !draft.pile && h("button", { class: "step", "aria-label": `Remove ${card.name}`, onclick: () => by(-1) }, "−")));
}

export function cardsPanel() {
  const { cards } = pool.answer;
  const barred = new Set(session.verdict?.barred);
  const held = Map.groupBy(session.verdict?.cards ?? [], (one) => one.key);
  const { allowed, onlyHeld, draft } = own();
  const places = matching().filter((place) => held.has(cards[place].key) || !(draft.pile || onlyHeld || (allowed && barred.has(place))));
  const showMore = () => {
    most += AT_ONCE;
    set({});
  };
  return h("section", { id: "pool", "aria-label": "Cards" },
    filters(),
    summary(places.length, barred.size && !draft.pile),
    h("ul", null, places.slice(0, most).map((place) => tile(cards[place], held.get(cards[place].key) ?? [], barred.has(place)))),
    places.length > most && h("button", { id: "more-cards", onclick: showMore }, "Show more cards"),
    !places.length && h("p", { class: "empty" }, "No card matches. ", h("button", { onclick: () => narrow({ search: "", filters: {}, allowed: false, onlyHeld: false }) }, "Show all")));
}

addEventListener("scroll", () => {
  const more = document.getElementById("more-cards");
  if (more?.offsetParent && more.getBoundingClientRect().top < innerHeight + 400) more.click();
}, { passive: true });
