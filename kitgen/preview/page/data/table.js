// The tabs of the card files, and the open one as a table with a choice over each column.
import { classes, h } from "../dom.js";
import { message } from "../messages.js";
import { capital } from "../words.js";
import { field, select, tick } from "./controls.js";
import { card, data, look, openTab, shown } from "./session.js";

function tabStrip({ tabs, tab: open }) {
  const hasFiles = new Set(tabs.map((tab) => tab.file)).size > 1;
  return h("ul", { class: "tabs", "aria-label": "Tabs" }, tabs.map((tab) =>
    h("li", { key: tab.id, class: classes(tab.id === open.id && "open", !shown(tab.tick) && "off") },
      tabs.length > 1 && tick(tab.tick, { "aria-label": tab.tick.label, title: tab.tick.label }),
      h("button", { "aria-current": tab.id === open.id && "true", title: hasFiles && tab.file, onclick: () => openTab(tab.id) },
        tab.name, " ", h("span", { class: "quiet" }, tab.count)))));
}

const useOf = (column) => (column.id ? shown(column) : "skip");

const heading = (column) => h("th", { scope: "col", key: column.label, class: `use-${useOf(column)}` },
  h("span", { class: "header" }, column.label), column.id && select(column, { "aria-label": `Column ${column.label}` }));

function walk(event) {
  const next = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" }[event.key];
  let row = next && event.currentTarget[next];
  while (row && !row.querySelector("button")) row = row[next];
  if (!row) return;
  event.preventDefault();
  row.querySelector("button").focus();
  row.click();
}

function rowOf({ index, line, why, cells }, tab) {
  const isCard = tab.is_read && !why;
  const isShown = isCard && index === (card.busy ? data.row : card.answer?.index);
  return h("tr", { key: index, class: classes(isShown && "shown", !isCard && "out"), onclick: () => isCard && look({ row: index }), onkeydown: walk },
    h("th", { scope: "row" }, isCard ? h("button", { "aria-label": `Show row ${line}`, tabindex: isShown ? 0 : -1 }, String(line)) : String(line),
      tab.is_read && why && h("small", null, `Left out: ${why}`)),
    cells.map((cell, at) => h("td", { class: classes(`use-${useOf(tab.columns[at])}`, cell.length > 30 && "long") }, h("div", null, cell))));
}

function paging({ first, rows, in_all: all, at_once: step }) {
  const go = (name, to, isPossible) => h("button", { disabled: !isPossible, onclick: () => look({ first: to }) }, name);
  return h("div", { class: "paging" },
    h("input", { type: "search", placeholder: "Find a row", "aria-label": "Find a row", value: data.search, oninput: ({ target }) => look({ search: target.value, first: 0 }) }),
    h("span", { class: "quiet" }, all > step ? `${first + 1} to ${first + rows.length} of ${all.toLocaleString("en")} rows` : !all && "No rows"),
    all > step && [go("Earlier", Math.max(first - step, 0), first > 0), go("Later", first + step, first + step < all)]);
}

export function table(view) {
  const { tab } = view;
  if (!tab) return h("p", { class: "sheet notice" }, "This game has no card file. Save a spreadsheet in its folder, and it shows here.");
  return h("section", { id: "table", "aria-label": capital(tab.name) },
    tabStrip(view),
    h("div", { class: "sheet" },
      h("div", { class: "choices" }, tab.controls.map(field)),
      tab.alike && h("small", { class: "alike" }, `What you choose for a column also holds in ${tab.alike}.`),
      tab.problems.map((problem) => message(problem)),
      tab.columns.length > 0 && h("div", { class: "grid", key: tab.id, tabindex: 0, role: "group", "aria-label": "Rows" },
        h("table", null,
          h("thead", null, h("tr", null, h("td", null), tab.columns.map(heading))),
          h("tbody", null, tab.rows.map((row) => rowOf(row, tab))))),
      (tab.in_all > 20 || data.search) && paging(tab)));
}
