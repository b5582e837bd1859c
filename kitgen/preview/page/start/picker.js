// Walks this computer's folders, to open a file or game, or to choose where a new game goes.
import { byId, h } from "../dom.js";
import { counted } from "../words.js";
import { cancel, dialog, outcome, refusal, sign } from "./parts.js";
import { change, open, post, start } from "./session.js";

const KINDS = { game: "Game", spreadsheet: "Spreadsheet", cards: "Card file", rulebook: "Rulebook", other: "Needs converting" };
const isPath = (text) => /^"?(?:[/\\]|~[/\\]|[a-z]:[/\\])/i.test(text);
let asked = 0;

async function look(path, search = "") {
  const { picker } = start;
  const number = ++asked;
  Object.assign(picker, { search, waiting: true });
  change({ refused: null });
  const where = isPath(search) ? { path: search.trim() } : { path, search };
  const folder = await post("list", { ...where, only_folders: picker.take ? "yes" : "" });
  if (number !== asked) return;
  const hadFocus = byId("start-items")?.contains(document.activeElement);
  Object.assign(picker, { waiting: false }, !folder.refused && { folder }, !search && { path: folder.path ?? path });
  change({ refused: folder.refused });
  byId("start-items")?.scrollTo(0, 0);
  if (hadFocus) (byId("start-items")?.querySelector("button") ?? byId("start-search"))?.focus();
}

// With `take`, it is for choosing a folder, and gives that to it.
export function pick(path = "", take = null) {
  start.picker = { take, path, folder: null };
  look(path);
}

function item({ name, path, kind }) {
  const goesIn = kind === "folder" || start.picker.take;
  // The second click of a double click would hit whatever the first has brought there.
  const onclick = (event) => event.detail < 2 && (goesIn ? look(path) : open(path, name));
  return h("li", { key: path }, h("button", { class: "start-row", "aria-label": name, onclick },
    sign(kind), h("span", null, name), h("small", null, KINDS[kind])));
}

function step(event) {
  const rows = [byId("start-search"), ...byId("start-items").querySelectorAll("button")];
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Enter" && event.target === rows[0] && !start.picker.waiting) {
    if (isPath(start.picker.search) && start.picker.folder.path === start.picker.search.trim()) look(start.picker.folder.path);
    else rows[1]?.click();
  }
  if (!by) return;
  event.preventDefault();
  rows[rows.indexOf(event.target) + by]?.focus();
}

function contents({ folder, search, take, waiting }) {
  const nothing = search ? "Nothing here has that name." : take ? "There are no folders in this one." : "There are no spreadsheets, rulebooks or folders here.";
  return h("ul", { id: "start-items", "aria-label": "In this folder", "aria-busy": waiting && "true" },
    folder?.items.map(item),
    folder?.items.length === 0 && h("li", { class: "quiet start-empty" }, folder.trouble ?? nothing),
    folder?.more && h("li", { class: "quiet start-empty" }, `And ${counted(folder.more, "more", "more")}. Search to find one.`));
}

export function picker() {
  const { folder, search, take, path } = start.picker;
  const go = (place) => h("button", { key: place.path, "aria-current": place.path === folder?.path && "location", onclick: () => look(place.path) }, place.name);
  const choose = (event) => {
    event.target.closest("dialog").close();
    take(folder.path);
  };
  return dialog("picker", take ? "Choose a folder for the game" : "Open a spreadsheet, rulebook or game",
    h("div", { class: "start-walk" },
      h("nav", { class: "start-places", "aria-label": "Places" }, start.view.places.map(go)),
      h("div", { class: "start-folder", onkeydown: step },
        h("nav", { class: "start-trail", "aria-label": "Folders above" }, folder?.trail.map(go)),
        h("input", {
          id: "start-search", type: "search", autofocus: true, autocomplete: "off", value: search, "aria-label": "Search this folder",
          placeholder: "Search this folder, or paste a path", oninput: (event) => look(path, event.target.value),
        }),
        contents(start.picker))),
    take ? refusal(start.refused) : outcome(),
    h("div", { class: "start-actions" },
      !take && h("small", null, "Your file stays where it is, and kitgen never changes it."), cancel(),
      take && h("button", { class: "primary", disabled: !folder || Boolean(folder.trouble), onclick: choose }, "Choose this folder"),
      !take && folder?.is_game && h("button", { class: "primary", onclick: () => open(folder.path, folder.trail.at(-1).name) }, "Open this game")));
}
