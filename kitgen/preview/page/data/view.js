// The Data view as a whole: kitgen's questions, the table, the card that a row makes, and the game's settings.
import { change, design } from "../design/session.js";
import { classes, h } from "../dom.js";
import { message } from "../messages.js";
import { picture } from "../pictures.js";
import { choose, folding, game, ui } from "../store.js";
import { counted } from "../words.js";
import { field, symbol } from "./controls.js";
import { accept, card, look, openTab, send, sheet, data } from "./session.js";
import { table } from "./table.js";

const CARD_PIXELS = 400;

const question = ({ question: asked, why, controls, tab, tab_name: name }) => h("li", { class: controls.length > 4 && "many" },
  h("div", null,
    h("h3", null, asked),
    h("small", null, name && [h("button", { class: "link", onclick: () => openTab(tab) }, name), ": "], why)),
  h("div", { class: "choices" }, controls.map(field)));

const questions = (view) => view.is_waiting && h("section", { id: "questions", class: "sheet", "aria-labelledby": "asks" },
  h("div", { class: "top" },
    h("div", null,
      h("h2", { id: "asks" }, `kitgen has ${counted(Math.max(view.questions.length, 1), "question")}`),
      h("small", null, "Its proposal is filled in. Change what is wrong.")),
    h("strong", { id: "in-all", role: "status" }, data.underWay ? "Working…" : view.in_all),
    h("button", { class: "primary", disabled: !game.online, onclick: accept }, "Use this")),
  h("ol", null, view.questions.map(question)));

function saved({ is_waiting: isWaiting, is_bundled: isBundled, can_undo: canUndo, file, in_all: all, tab }) {
  const where = game.state.copy ? `your copy, ${game.state.copy}` : file;
  const text = isWaiting ? `Nothing is saved until you press Use this.` : isBundled ? "Your first change makes a copy of this game." : `${all}. Your choices are saved in ${where}.`;
  return h("p", { id: "kept", class: "quiet" }, text, " ",
    canUndo && h("button", { class: "link", onclick: () => send("undo") }, isWaiting ? "Back to the proposal" : "Undo"),
    tab && [h("br"), `To change a card, edit ${tab.file} and save it. kitgen never changes that file. `],
    tab?.can_open && h("button", { class: "link", onclick: () => send("open") }, "Open it"));
}

function easel({ tab, is_waiting: isWaiting, has_layouts: hasLayouts }) {
  const { key, name, width, height, shape, problems = [] } = card.answer ?? {};
  return h("section", { id: "easel", "aria-label": "The card of the chosen row", "aria-busy": String(card.busy || data.underWay > 0) },
    key && tab?.is_read
      ? h("div", { class: classes("made", shape), "--ratio": width / height, "--mm": width }, picture(`/data/image/${key}`, CARD_PIXELS, name))
      : !problems.length && !card.busy && h("p", { class: "made nothing" }, tab?.is_read ? "No row here makes a card." : "Nothing is printed from this tab."),
    problems.map((problem) => message({ ...problem, place: key ? "" : problem.place })),
    key && !isWaiting && !hasLayouts && h("button", { class: "next", onclick: () => choose({ view: "design" }) }, "Choose a design"));
}

const group = (title, ...inside) => h("section", { key: title, "aria-label": title }, h("h2", null, title), inside);

const settings = (view) => h("div", { id: "settings", class: "sheet" },
  group("Game", view.game.map(field)),
  view.colors.length > 0 && group("Colours", view.colors.map(field)),
  group("Symbols", view.symbols.length ? h("ul", null, view.symbols.map(symbol)) : h("small", null, "Type a word in curly brackets in a card’s text, such as {fire}, and choose its icon here.")),
  h("details", folding("reading"), h("summary", null, "More"), h("section", null, view.more.map(field))));

const refusal = () => data.refused && h("div", { id: "refusal", role: "alert" },
  h("div", null, data.refused.map((problem) => message(problem))), h("button", { onclick: () => look({ refused: null }) }, "Close"));

export function dataView() {
  const view = sheet.answer;
  if (!view || view.refused) {
    return h("main", { id: "data-waits", class: "panel", "aria-busy": String(!view) }, view && h("div", { class: "sheet" }, view.refused.map((problem) => message(problem, true))));
  }
  return h("main", { id: "data" }, refusal(), h("div", { class: "middle" }, questions(view), table(view), saved(view)), easel(view), settings(view));
}

const close = () => ui.view === "data" && design.open && change({ open: null });
addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  document.querySelector("#data [aria-expanded=true]")?.focus();
  close();
});
addEventListener("click", (event) => event.composedPath().some((node) => node.matches?.(".popup, [aria-haspopup]")) || close());
