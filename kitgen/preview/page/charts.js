// The report's charts: of the games played, and of the card pool.
import { h } from "./dom.js";
import { message } from "./messages.js";
import { standingQuestion } from "./server.js";
import { tileOf } from "./tile.js";

// In CSS pixels for each mm, at which a chart's smallest type is as large as the page's own.
const SCALE = 4.9;
const report = standingQuestion("/charts");
const scaled = (tile) => ({ ...tile, scale: SCALE });

export const drawCharts = () => report.put({});
export const charts = () => (report.answer?.groups ?? []).flatMap((group) => group.tiles).map(scaled);

export function chartsPanel() {
  const { groups = [], refused, problems = refused ?? [] } = report.answer ?? {};
  return h("main", { id: "charts", "aria-busy": String(report.busy) },
    !report.answer && h("p", { class: "quiet" }, "Drawing the charts…"),
    problems.length && h("div", { class: "sheet" }, problems.slice(0, 50).map((problem) => message(problem))),
    groups.map(({ title, help, tiles }) => h("section", { key: title },
      h("h2", null, title),
      help && h("p", { class: "quiet" }, help),
      h("div", { class: "pieces" }, tiles.map((tile) => tileOf(scaled(tile)))))));
}
