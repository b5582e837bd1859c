// The report's charts, of the games played and of the card pool, each with its figures as a table.
import { h } from "./dom.js";
import { copyButton, message } from "./messages.js";
import { standingQuestion } from "./server.js";
import { choose, folding, ui } from "./store.js";
import { tileOf } from "./tile.js";
import { counted } from "./words.js";

// In CSS pixels for each mm, at which a chart's smallest type is as large as the page's own.
const SCALE = 4.9;
const MOST_ROWS = 300;
const HEADERS = {
  rates: ["Of", "Games won", "Rate", "Likely from", "Likely to", "In a fair game", "Finding"],
  ranges: ["Of", "How many", "Median", "Lowest", "Highest"],
  counts: ["Value", "Cards", "Copies"],
  points: ["Cost", "Figure", "Usual", "Cards", "Far from the usual"],
  notes: ["Note"],
};
const report = standingQuestion("/charts");
const scaled = (tile) => ({ ...tile, scale: SCALE });

export const drawCharts = () => report.put({ logged: ui.logged ?? 0 });
export const charts = () => (report.answer?.groups ?? []).flatMap((group) => group.tiles).map(scaled);

// A spreadsheet would run a name that starts like a formula, and take a quotation mark for the start of a long cell.
const asCell = (text) => text.replace(/\s+/g, " ").replace(/^(?:[=+@"]|-(?![\d.,]+$))/, "'$&");

function table(title, { kind, rows }) {
  const row = ([first, ...rest]) => h("tr", null, h("th", { scope: "row" }, first), rest.map((text) => h("td", null, text)));
  return [
    h("div", { class: "rows", tabindex: 0, role: "group", "aria-label": title }, h("table", { class: kind, "aria-label": title },
      h("thead", null, h("tr", null, HEADERS[kind].map((text) => h("th", { scope: "col" }, text)))),
      h("tbody", null, rows.slice(0, MOST_ROWS).map(row)))),
    h("p", { class: "quiet" },
      copyButton([HEADERS[kind], ...rows].map((cells) => cells.map(asCell).join("\t")).join("\n")),
      rows.length > MOST_ROWS && ` The copy has ${counted(rows.length - MOST_ROWS, "more row")}.`),
  ];
}

function chart(tile, figures) {
  const name = `figures ${tile.id}`;
  return h("div", { class: "chart", key: tile.id, "--width": `${Math.round(tile.width * SCALE)}px` },
    tileOf(scaled(tile)),
    figures.rows.length && h("details", folding(name),
      h("summary", { "aria-label": `As a table: ${tile.name}` }, "As a table"), ui.open[name] && table(tile.name, figures)));
}

export function chartsPanel() {
  const { groups = [], refused, problems = refused ?? [] } = report.answer ?? {};
  return h("main", { id: "charts", "aria-busy": String(report.busy) },
    !report.answer && h("p", { class: "quiet" }, "Drawing the charts…"),
    problems.length && h("div", { class: "sheet" }, problems.slice(0, 50).map((problem) => message(problem))),
    groups.map(({ title, help, tiles, figures }, place) => h("section", { key: title },
      h("div", { class: "heading" },
        h("h2", null, title),
        place === 0 && h("button", { onclick: () => choose({ view: "print", task: "log" }) }, "Log a game")),
      help && h("p", { class: "quiet" }, help),
      h("div", { class: "pieces" }, tiles.map((tile, index) => chart(tile, figures[index]))))));
}
