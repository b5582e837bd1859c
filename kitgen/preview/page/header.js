// The top of the page: the game's title, the views, the search and the status.
import { h } from "./dom.js";
import { chosen, narrow, valuesOf } from "./filter.js";
import { refreshButton, told } from "./start/refresh.js";
import { goToStart } from "./start/view.js";
import { choose, game, ui } from "./store.js";
import { tally, worst } from "./words.js";

const VIEWS = { data: "Data", design: "Design", decks: "Decks", kit: "Kit", charts: "Charts", print: "Print" };

function select(field, label, all) {
  const values = valuesOf(field);
  return values.length && h("select",
    { id: field, "aria-label": label, value: chosen(field), oninput: (event) => narrow({ [field]: event.target.value }) },
    h("option", { value: "" }, all), values.map((value) => h("option", { key: value, value }, value)));
}

const filters = () => h("div", { id: "filters", role: "search" },
  h("input", {
    id: "search", type: "search", placeholder: "Search", "aria-label": "Search what is printed", value: ui.search,
    oninput: (event) => narrow({ search: event.target.value }),
  }),
  select("deck", "Deck", "All decks"),
  select("type", "Type", "All types"),
  game.state.record && h("label", { title: "Only what is new or changed since the last print" },
    h("input", { id: "changed", type: "checkbox", checked: ui.changed, onchange: (event) => narrow({ changed: event.target.checked }) }),
    "Changed"));

function status() {
  const { problems, stale, offer, proposal, sections } = game.state;
  const isOld = (stale && offer) || Object.values(sections).some((tiles) => tiles[0]?.old);
  const text = ((proposal && "Waiting for your answer") || tally(problems) || "Ready to print") + (isOld ? " · showing the last good view" : "");
  // A count stays on one line.
  const busy = game.doing.replace(" of ", "\u00a0of\u00a0") || (game.behind && "Reading your changes…");
  const hitch = !game.online && (game.hangs ? "The preview is not answering" : "The preview has stopped");
  const kind = hitch ? "warning" : busy ? "busy" : proposal ? "warning" : worst(problems);
  return h("span", { id: "status", role: "status", class: kind }, hitch || busy || text);
}

export const header = () => [
  h("div", { id: "where" }, h("button", { id: "to-start", title: "Open another game, or quit", onclick: goToStart }, "Start"), h("h1", { id: "title" }, game.state.title)),
  h("nav", { id: "views", "aria-label": "Views" }, Object.entries(VIEWS).map(([view, name]) =>
    h("button", { "aria-current": view === ui.view && "page", onclick: () => choose({ view }) }, name))),
  ui.view === "kit" && filters(),
  status(),
  refreshButton(),
  told(),
];
