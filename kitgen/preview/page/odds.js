// A deck's odds as a table, and its curve as bars.
import { h } from "./dom.js";
import { capital, counted } from "./words.js";

const percent = (chance) => `${(100 * chance).toFixed(1)}%`;

function curve({ curve: bars, curve_field: field, average }) {
  const most = Math.max(...bars.map((bar) => bar.copies));
  return [
    h("h3", null, `${capital(field)} `, h("span", { class: "count" }, `${average.toFixed(2)} on average`)),
    h("ol", { class: "curve" }, bars.map(({ value, copies }) =>
      h("li", { "aria-label": `${field} ${value}: ${counted(copies, "card")}` },
        h("small", null, String(copies)), h("span", { "--share": copies / most }), h("b", null, String(value))))),
  ];
}

export function oddsOf(odds) {
  const row = (tag, cells) => h("tr", null, cells.map((text) => h(tag, null, String(text))));
  return h("section", { id: "odds", class: "sheet" },
    h("h3", null, "Odds ", h("span", { class: "count" }, `drawing ${odds.draw} of ${counted(odds.size, "card")}`)),
    h("table", null,
      h("thead", null, row("th", [capital(odds.by), "Copies", "1 or more", "2 or more", "Average"])),
      h("tbody", null, odds.make_up.map((kind) =>
        row("td", [kind.value, kind.copies, percent(kind.one_or_more), percent(kind.two_or_more), kind.expected.toFixed(2)])))),
    odds.curve.length && curve(odds));
}
