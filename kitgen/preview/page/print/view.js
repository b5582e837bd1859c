// The Print view, and the row that chooses among its tasks.
import { h } from "../dom.js";
import { choose, game, ui } from "../store.js";
import { whyNotYet } from "../words.js";
import { askExports, exportPanel } from "./export.js";
import { askLog, logPanel } from "./log.js";
import { paperPanel, planPrint, sheets } from "./paper.js";

const TASKS = {
  paper: { name: "On paper", ask: planPrint, show: paperPanel },
  export: { name: "Export", ask: askExports, show: exportPanel },
  log: { name: "Log a game", ask: askLog, show: logPanel },
};
const task = () => TASKS[ui.task] ?? TASKS.paper;

function show() {
  if (!game.state.offer) return h("main", { id: "print", class: "panel" }, h("p", { class: "sheet notice" }, whyNotYet(game.state)));
  return h("main", { id: "print", class: "panel" },
    h("nav", { class: "tasks", "aria-label": "Tasks" }, Object.entries(TASKS).map(([key, one]) =>
      h("button", { "aria-current": one === task() && "true", onclick: () => choose({ task: key }) }, one.name))),
    task().show());
}

export const printView = { ask: () => game.state.offer && task().ask(), show, tiles: sheets };
