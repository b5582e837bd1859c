// The kit, section by section, and the ways to a place in it.
import { byId, h } from "./dom.js";
import { clearFilters, filter } from "./filter.js";
import { proposalPanel } from "./proposal.js";
import { choose, game, redraw, ui } from "./store.js";
import { elementOf, tileOf } from "./tile.js";
import { counted, worst } from "./words.js";

export const anchorOf = (title) => title.replaceAll(" ", "-");
export const allTiles = (state = game.state) => Object.values(state?.sections ?? {}).flat();
export const shownTiles = () => allTiles().filter(filter());

const NOUNS = { Cards: "card", Sheets: "sheet", Tokens: "token" };
// A browser takes many seconds over each change to a page with ten times as many.
const AT_ONCE = 1000;
const most = {};
let lookedAt = null;

// A deck that was printed alone has an update of its own, so its cards are counted apart.
function withGuests(guests, tiles) {
  const changed = (deck) => tiles.filter((tile) => tile.change?.guest === deck).length;
  const told = guests.map((deck) => `${deck} is on paper${changed(deck) ? `, and ${changed(deck)} of its cards changed since` : ""}.`);
  const rest = tiles.reduce((sum, { change }) => sum + (change && !change.guest ? change.copies : 0), 0);
  const pulled = game.state.record.pulled.Cards;
  const others = [rest && `${counted(rest, "card")} to print`, pulled && `${pulled} to take out`].filter(Boolean);
  return told.join(" ") + (others.length ? ` Besides that: ${others.join(", ")}` : "");
}

// A document is printed whole, so its pages are not counted.
function sinceLastPrint(title, tiles) {
  const { pulled, unrecorded, guests } = game.state.record;
  if (unrecorded.includes(title)) return "Never recorded as printed";
  if (title === "Cards" && guests.length) return withGuests(guests, tiles);
  const added = tiles.reduce((sum, tile) => sum + (tile.change?.copies ?? 0), 0);
  const parts = title in NOUNS
    ? [added && `${counted(added, NOUNS[title])} to print`, pulled[title] && `${pulled[title]} to take out`].filter(Boolean)
    : [(added || pulled[title]) && "changed"].filter(Boolean);
  if (parts.length) return `Since the last print: ${parts.join(", ")}`;
  return title in pulled && !tiles[0]?.old && "All on paper";
}

function noCards(isFiltered) {
  return isFiltered
    ? h("p", { class: "empty" }, "No card matches. ", h("button", { onclick: () => clearFilters() || byId("search").focus() }, "Show all"))
    : h("p", { class: "empty" }, "This game has no cards to print. Is its card file there, with a name such as cards.csv?");
}

// The tile of the last close-up is always there, so that the focus can go back to it.
function pieces(title, tiles, levels) {
  const count = most[title] ?? AT_ONCE;
  const showMore = () => {
    most[title] = count + AT_ONCE;
    redraw();
  };
  lookedAt = ui.closeup ?? lookedAt;
  return [
    h("div", { class: "pieces" }, tiles.filter((tile, index) => index < count || tile.id === lookedAt).map((tile) => tileOf(tile, levels.get(tile.id)))),
    tiles.length > count && h("p", { key: "more", class: "empty" },
      `These are the first ${count.toLocaleString("en")} of ${tiles.length.toLocaleString("en")}. `, h("button", { onclick: showMore }, "Show more")),
  ];
}

export function gallery() {
  const { sections, problems, record } = game.state;
  const levels = new Map();
  for (const problem of problems) {
    for (const id of problem.tiles) levels.set(id, worst([problem, { level: levels.get(id) }]));
  }
  const passes = filter();
  return h("main", { id: "sections" }, proposalPanel(), Object.entries(sections).map(([title, tiles]) => {
    const [shown, isCards] = [tiles.filter(passes), title === "Cards"];
    return (shown.length || isCards || (ui.changed && record?.pulled[title])) && h("section", { id: anchorOf(title) },
      h("div", { class: "heading" },
        h("h2", { tabindex: -1 }, title),
        shown.length < tiles.length && h("span", null, `${shown.length} of ${tiles.length}`),
        record && h("span", { id: isCards && "since", class: "since" }, sinceLastPrint(title, tiles))),
      pieces(title, shown, levels),
      !shown.length && isCards && noCards(tiles.length));
  }));
}

// A filter that hides the whole of a section gives way.
export function goToSection(title) {
  (game.state.sections[title].some(filter()) ? choose : clearFilters)({ view: "kit", closeup: null });
  byId(anchorOf(title)).scrollIntoView();
  byId(anchorOf(title)).querySelector("h2").focus({ preventScroll: true });
}

export function goToDeck(deck) {
  clearFilters({ deck });
  goToSection("Cards");
}

export function goToTile(id) {
  (shownTiles().some((tile) => tile.id === id) ? choose : clearFilters)({ view: "kit", closeup: id });
  elementOf(id).scrollIntoView({ block: "center" });
}

// What a tile that the last save took away has become: one that the save brought, as a renamed card is, or else the
// same card in another deck.
export function successor(id) {
  const before = allTiles(game.before);
  const title = Object.keys(game.before?.sections ?? {}).find((name) => game.before.sections[name].some((tile) => tile.id === id));
  if (!title) return undefined;
  const [known, index] = [new Set(before.map((tile) => tile.id)), game.before.sections[title].findIndex((tile) => tile.id === id)];
  const old = game.before.sections[title][index];
  const now = game.state.sections[title] ?? [];
  const distance = (tile) => (tile.name !== old.name) * 2 * now.length + (tile.deck !== old.deck) * now.length + Math.abs(now.indexOf(tile) - index);
  return now.filter((tile) => !known.has(tile.id) || tile.name === old.name).sort((a, b) => distance(a) - distance(b))[0];
}

export function keepFocus(draw) {
  const focused = document.activeElement;
  const place = [...document.querySelectorAll(".piece")].indexOf(focused);
  draw();
  if (place < 0 || focused.isConnected) return;
  const pieces = document.querySelectorAll(".piece");
  const next = elementOf(successor(focused.dataset.id)?.id ?? "") ?? pieces[Math.min(place, pieces.length - 1)];
  next?.focus({ preventScroll: true });
}
