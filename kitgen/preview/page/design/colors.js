// The control for a colour: one from the palette, any other, a fade between two, or a colour for each value of a column.
import { classes, h } from "../dom.js";
import { capital } from "../words.js";
import { asExpression, asTyped, dropdown, expression, fixed, typedField } from "./fields.js";
import { opener, popup } from "./pickers.js";
import { design, edit } from "./session.js";

const TONES = [["", "Full colour"], ["light", "Light"], ["dark", "Dark"], ["contrast", "Black or white, to read on it"]];

const paintOf = (value) => design.tools.colors[value] ?? (value === "none" ? "transparent" : value);
const hexOf = (value) => (/^#[0-9a-f]{6}/i.exec(paintOf(value)) ?? ["#ffffff"])[0];
const nameOf = (value) => capital(Object.keys(design.tools.colors).find((name) => design.tools.colors[name] === value) ?? value);
const columnOf = (field) => design.view.columns.find((column) => [column.color_field, column.field].includes(field));
const swatch = (paint) => h("span", { class: classes("swatch", (!paint || paint === "none") && "none"), "--paint": paintOf(paint || "none") });

// Most are a colour with a name, made lighter or darker.
function expressionName(value) {
  if (Array.isArray(value)) return "Fade";
  const [, name, filters] = /^{{ (?:\w+\.)*(\w+)((?: \| \w+(?:\([\d.]+\))?)*) }}$/.exec(value) ?? [];
  const tone = /contrast/.test(filters) ? "To read on " : /tint/.test(filters) ? "Light " : filters ? "Dark " : "";
  return name ? capital(tone + name.replaceAll("_", " ")) : "Expression";
}

const well = (value, label, choose) =>
  h("input", { type: "color", key: label, value: design.typing?.id === label ? design.typing.text : hexOf(value), "aria-label": label, title: label,
    oninput: ({ target }) => Object.assign(design, { typing: { id: label, text: target.value } }),
    onchange: ({ target }) => {
      design.typing = { id: label, text: target.value, sent: true };
      choose(target.value);
    } });

function byColumn(id, choice, set) {
  const table = choice.table ?? "";
  const palette = design.view.palettes[table] ?? {};
  const values = table ? columnOf(choice.field)?.values ?? [] : Object.keys(palette);
  return [
    dropdown(`${id}-tone`, choice.tone, TONES, (tone) => set({ ...choice, tone }), "Tone"),
    h("div", { class: "values" }, values.map((value) => h("label", { key: value },
      well(palette[value] ?? "grey", `Colour of ${value}`, (color) => edit({ do: "color", table, value, color })), value))),
  ];
}

function panel(id, key, choice, shown, set) {
  const stops = choice?.is === "fixed" && Array.isArray(choice.value) && choice.value;
  const sorters = design.view.columns.filter((column) => column.color_field === "color" || (column.kind === "word" && column.values.length))
    .sort((one, other) => (other.color_field === "color") - (one.color_field === "color"));
  const isBy = (column) => choice?.is === "color_by" && columnOf(choice.field) === column;
  // The colours that the whole card has names for.
  const named = design.selected.includes("0") && key.startsWith("with.") ? []
    : Object.entries(design.view.root.keys).filter(([, given]) => given.control === "color").map(([name]) => name.slice("with.".length));
  return popup("Colours",
    choice && !["fixed", "color_by"].includes(choice.is) && expression(`${id}-typed`, asExpression(choice), set),
    named.length > 0 && h("div", { class: "sorters" }, named.map((name) => h("button", {
      key: name, class: "chip", "aria-pressed": String(choice?.value === `{{ ${name} }}`), onclick: () => set({ is: "typed", value: `{{ ${name} }}` }),
    }, `The card’s ${name}`))),
    sorters.length > 0 && h("div", { class: "sorters" }, sorters.map((column) => h("button", {
      key: column.field, class: "chip", "aria-pressed": String(isBy(column)),
      onclick: () => set({ is: "color_by", field: column.color_field, tone: choice?.tone ?? "" }),
    }, `Colour by ${column.label}`))),
    choice?.is === "color_by" && byColumn(id, choice, set),
    h("div", { class: "palette" }, [...Object.keys(design.tools.colors), ...(key.endsWith("color") && key !== "recolor" ? [] : ["none"])].map((name) =>
      h("button", { key: name, class: "plain", title: capital(name), "aria-label": capital(name), "aria-pressed": String(choice?.value === name), onclick: () => set(fixed(name)) }, swatch(name)))),
    h("div", { class: "own" },
      stops
        ? stops.map((stop, index) => well(stop, `Colour ${index + 1}`, (color) => set(fixed(stops.with(index, color)))))
        : [well(shown, "Another colour", (color) => set(fixed(color))),
          typedField(`${id}-code`, choice?.is === "fixed" ? choice.value : "", (text) => set(asTyped(text)), { placeholder: "#c0302b", "aria-label": "Colour code" })],
      key === "fill" && h("button", { "aria-pressed": String(Boolean(stops)), onclick: () => set(fixed(stops ? stops[0] : [hexOf(shown || "silver"), "white"])) }, "Fade")));
}

export function colorControl(id, key, choice, now, set) {
  const isTyped = choice && !["fixed", "color_by"].includes(choice.is);
  const value = choice?.is === "fixed" ? choice.value : now ?? "";
  const shown = Array.isArray(value) ? value[0] : value;
  const by = choice?.is === "color_by" && `By ${columnOf(choice.field)?.label ?? choice.field}`;
  const name = isTyped ? expressionName(asExpression(choice).value) : by || (Array.isArray(value) ? "Fade" : nameOf(shown || "none"));
  return [
    h("button", { id, class: "color", title: isTyped && String(asExpression(choice).value), ...opener(id) }, !shown && choice ? h("span", { class: "swatch varies" }) : swatch(shown), h("span", null, name)),
    design.open === id && panel(id, key, choice, shown, set),
  ];
}
