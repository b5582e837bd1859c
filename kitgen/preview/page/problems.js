// The bar of problems at the foot of the page. Each leads to what it is about.
import { open as openDeck } from "./decks/session.js";
import { byId, h, render } from "./dom.js";
import { valuesOf } from "./filter.js";
import { goToDeck, goToSection, goToTile } from "./gallery.js";
import { advice, copyButton, excerpt, headline, stopped } from "./messages.js";
import { ask } from "./server.js";
import { post } from "./start/session.js";
import { goToStart } from "./start/view.js";
import { choose, folding, game, ui } from "./store.js";
import { counted, tally, worst } from "./words.js";

const MOST_LISTED = 200;
const MOST_FOLDERS = 5;

function destination({ tiles, deck, section }) {
  if (game.state.stale) return null;
  if (tiles.length) return () => goToTile(tiles[0]);
  if (valuesOf("deck").includes(deck)) return () => goToDeck(deck);
  return game.state.sections[section]?.length ? () => goToSection(section) : null;
}

function mend({ list }) {
  choose({ view: "decks" });
  openDeck(list);
}

// One that is not about a tile also unfolds the lines of its file.
function row(problem) {
  const key = `${problem.code} ${problem.file} ${problem.message}`;
  const [go, isOpen] = [destination(problem), ui.unfolded === key];
  const unfolds = !(go && problem.tiles.length);
  const onclick = () => {
    if (unfolds) choose({ unfolded: isOpen ? null : key });
    go?.();
  };
  return h("div", { class: "problem", key },
    h("button", { class: "message", "aria-expanded": unfolds && String(isOpen), onclick }, headline(problem), advice(problem)),
    problem.list && game.online && ui.view !== "decks" && h("button", { onclick: () => mend(problem) }, "Open this deck"),
    unfolds && isOpen && [excerpt(problem), copyButton([problem.place, problem.message].filter(Boolean).join(": "))]);
}

// Doubts are asked under Data.
const listed = () => game.state.problems.filter((problem) => problem.code !== "doubt");

function rows(level) {
  const all = listed().filter((problem) => problem.level === level);
  const more = all.length - MOST_LISTED;
  return [all.slice(0, MOST_LISTED).map(row), more > 0 && h("p", { class: "quiet" }, `And ${counted(more, `more ${level}`)}.`)];
}

export function showProblems() {
  const [problems, { overflows, outside }] = [listed(), game.state];
  const bar = byId("problems");
  render(bar, [
    stopped(),
    game.online && (overflows || outside.length > 0) && h("p", { class: "ways-out" },
      overflows && h("button", { onclick: () => ask("/data/choose", { control: "overflow", value: true }, "") }, "Let long text go on to a second card"),
      outside.slice(0, MOST_FOLDERS).map((path) => h("button", { key: path, onclick: () => post("allow", { path }) }, `Let this game read ${path} for now`))),
    tally(problems) && h("details", { key: "problems", ...folding(["decks", "data"].includes(ui.view) ? "problems beside a table" : "problems") },
      h("summary", { class: worst(problems) }, tally(problems)), rows("error"), rows("warning")),
    game.online && game.state.stale && problems.some((problem) => problem.code === "missing-file") && h("p", { key: "gone" },
      h("button", { onclick: goToStart }, "Look for it under Start")),
    problems.some((problem) => problem.level === "note") && h("details", { id: "notes", ...folding("notes") },
      h("summary", null, "How the files were read"), rows("note")),
  ]);
  bar.hidden = !bar.firstChild;
}

// The page keeps this much room at its foot, so that the bar covers nothing for good.
new ResizeObserver(([{ target }]) => {
  document.documentElement.style.setProperty("--foot", `${target.offsetHeight}px`);
}).observe(byId("problems"));
