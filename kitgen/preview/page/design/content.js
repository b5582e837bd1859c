// The controls for what an element shows, and for when and how often it is drawn.
import { byId, h } from "../dom.js";
import { dropdown, expression, fixed, typedField } from "./fields.js";
import { iconPicker, opener, picturePicker } from "./pickers.js";
import { change, design } from "./session.js";
import { sign } from "./signs.js";

const FIXED = { text: "A fixed text", words: "A fixed text", picture: "A picture of mine", icon: "An icon" };
const TYPED = ["typed", "An expression…"];

// A column may be read by a name under which it is not offered.
function columnOptions(choice, fits, word) {
  const columns = design.view.columns.filter((column) => fits(column) || column.field === choice?.field);
  const isOther = choice?.field && !columns.some((column) => column.field === choice.field);
  return [...columns, ...(isOther ? [{ field: choice.field, label: choice.field }] : [])].map(word);
}

// An expression is saved only once it is typed.
const isTyping = (id, choice) => choice?.is === "typed" || design.open === `${id} typed`;

function startTyping(id) {
  change({ open: `${id} typed` });
  byId(`${id}-typed`).focus();
}

const typedPart = (id, choice, set) =>
  isTyping(id, choice) && expression(`${id}-typed`, choice?.is === "typed" ? choice : { value: choice?.field ? `{{ card.${choice.field} }}` : "" }, set);

function closing(set) {
  return (choice) => {
    design.open = null;
    set(choice);
  };
}

function withIcons(id, label, text, commit, props) {
  const insert = (name) => {
    const at = byId(id).selectionStart || text.length;
    design.open = null;
    commit(`${text.slice(0, at)}{${name}}${text.slice(at)}${label === "Before" ? " " : ""}`);
  };
  return [
    h("div", { key: id, class: "with-icons" }, typedField(id, text, commit, { "aria-label": label, placeholder: label, ...props }),
      h("button", { class: "plain", title: "Put an icon in", "aria-label": `Put an icon in: ${label}`, ...opener(id) }, sign("icon"))),
    design.open === id && iconPicker(insert),
  ];
}

function details(id, control, choice, set) {
  if (choice.is === "column") {
    return control === "text" && ["Before", "After"].map((label) =>
      withIcons(`${id}-${label}`, label, choice[label.toLowerCase()], (text) => set({ ...choice, [label.toLowerCase()]: text })));
  }
  const text = String(choice.value);
  if (control === "text") return withIcons(`${id}-text`, "Text", text, (value) => set(fixed(value)), { tag: "textarea", rows: 2 });
  if (control === "words") return typedField(`${id}-text`, text, (value) => set(fixed(value)), { "aria-label": "Text" });
  return h("button", { class: "color", ...opener(`${id} pick`) }, h("span", null, text.replaceAll("_", " ") || "Choose…"));
}

export function contentControl(id, control, given, set) {
  const choice = given ?? fixed("");
  const isPicture = ["picture", "icon"].includes(control);
  const fits = (column) => (isPicture ? ["image", "icon", "word"].includes(column.kind) : column.kind !== "image");
  const options = [...columnOptions(choice, fits, ({ field, label }) => [`column ${field}`, label]), ["fixed", FIXED[control]], TYPED];
  const choose = (value) => {
    if (value === "typed") startTyping(id);
    else if (value !== "fixed") closing(set)({ before: "", after: "", ...choice, is: "column", field: value.slice("column ".length) });
    else if (isPicture) change({ open: `${id} pick` });
    else closing(set)(fixed("Text"));
  };
  const isPicking = design.open === `${id} pick`;
  const value = isTyping(id, choice) ? "typed" : choice.is === "column" && !isPicking ? `column ${choice.field}` : "fixed";
  return [
    dropdown(id, value, options, choose),
    typedPart(id, choice, set) || details(id, control, choice, set),
    isPicking && (control === "icon" ? iconPicker : picturePicker)((name) => closing(set)(fixed(name))),
  ];
}

export function conditionControl(id, choice, set) {
  const all = (is, fits, word) => columnOptions(choice?.is === is && choice, fits, ({ field, label }) => [`${is} ${field}`, `Only if ${label} ${word}`]);
  const valuesOf = (field) => design.view.columns.find((column) => column.field === field)?.values ?? [];
  const options = [
    ["", "Always"], ...all("filled", (column) => column.has_blanks, "is filled"), ...all("empty", (column) => column.has_blanks, "is empty"),
    ...all("equals", (column) => column.values.length > 1 && ["word", "figure", "cost"].includes(column.kind), "is…"), TYPED,
  ];
  const choose = (value) => {
    const [is, field] = value.split(/ (.*)/);
    if (is === "typed") startTyping(id);
    else closing(set)(is ? { is, field, value: valuesOf(field)[0] } : null);
  };
  const values = choice?.is === "equals" && [...new Set([...valuesOf(choice.field), choice.value])].map((value) => [value, value]);
  return [
    dropdown(id, isTyping(id, choice) ? "typed" : choice ? `${choice.is} ${choice.field}` : "", options, choose),
    typedPart(id, choice, set) || (values && dropdown(`${id}-value`, choice.value, values, (value) => set({ ...choice, value }), "Value")),
  ];
}

export function repeatControl(id, choice, set) {
  const counts = columnOptions(choice, (column) => ["figure", "cost"].includes(column.kind), ({ field, label }) => [`times ${field}`, `${label} times`]);
  const choose = (value) => {
    if (value === "typed") startTyping(id);
    else closing(set)(value ? { is: "times", field: value.slice("times ".length), value: "3" } : null);
  };
  const isCounted = choice?.is === "times" && !choice.field;
  return [
    dropdown(id, isTyping(id, choice) ? "typed" : choice ? `times ${choice.field ?? ""}` : "", [["", "No"], ...counts, ["times ", "A number of times"], TYPED], choose),
    typedPart(id, choice, set) || (isCounted && typedField(`${id}-count`, choice.value, (value) => set({ ...choice, value }), { step: 1, "aria-label": "Times" })),
  ];
}
