// A deck's curve as bars, and its odds as a table.
import { h } from "../dom.js";
import { folding } from "../store.js";
import { capital, counted } from "../words.js";
import { own, set } from "./session.js";

const percent = (chance) => `${(100 * chance).toFixed(1)}%`;

export function curveOf({ curve: bars, curve_field: field, average }) {
  const most = Math.max(...bars.map((bar) => bar.copies));
  return bars.length && h("div", { class: "curve" },
    h("ol", { "aria-label": `Curve of ${field}` }, bars.map(({ value, copies }) =>
      h("li", { "aria-label": `${field} ${value}: ${counted(copies, "card")}` },
        h("small", null, copies && String(copies)), h("span", { "--share": copies / most }), h("b", null, String(value))))),
    h("small", null, `${capital(field)}: ${average.toFixed(2)} on average`));
}

export function oddsOf(odds) {
  const row = (tag, cells) => h("tr", null, cells.map((text) => h(tag, null, String(text))));
  return h("details", { id: "odds", ...folding("odds") },
    h("summary", null, "Odds of an opening hand"),
    h("p", null, h("label", { class: "quiet" }, "Drawing ",
      h("input", { type: "number", min: 1, max: 999, "aria-label": "Cards drawn", placeholder: odds.draw, value: own().draw, oninput: ({ target }) => set({ draw: target.value }) }),
      ` of ${counted(odds.size, "card")}`)),
    h("table", null,
      h("thead", null, row("th", [capital(odds.by), "Copies", "1 or more", "2 or more", "Average"])),
      h("tbody", null, odds.make_up.map((kind) =>
        row("td", [kind.value, kind.copies, percent(kind.one_or_more), percent(kind.two_or_more), kind.expected.toFixed(2)])))));
}
