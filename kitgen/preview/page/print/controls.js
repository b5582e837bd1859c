// The labelled controls of the Print view's forms. `set` is given the new value.
import { h } from "../dom.js";

export const named = (values, name = (value) => value) => values.map((value) => [value, name(value)]);

export const group = (legend, props, ...fields) => h("fieldset", { key: legend, ...props }, h("legend", null, legend), fields);

export const box = (label, props, note) => h("label", { class: "box", key: props.key ?? label },
  h("input", { type: "checkbox", ...props }), h("span", null, label, note && h("small", null, note)));

// `choices` are pairs of a value and its words.
export const menu = (props, choices, set) => h("select", { ...props, oninput: (event) => set(event.target.value) },
  choices.map(([value, text]) => h("option", { key: value, value }, text)));

export const input = ({ suggestions, ...props }, set) => [
  h("input", { autocomplete: "off", list: suggestions && `${props.id}-list`, ...props, value: props.value ?? "", oninput: (event) => set(event.target.value) }),
  suggestions && h("datalist", { id: `${props.id}-list` }, suggestions.map((value) => h("option", { value }))),
];

// `control` is given the properties that tie it to its label and help.
export const field = (id, label, control, help) => h("div", { class: "field", key: id },
  h("label", { for: id }, label),
  control({ id, "aria-describedby": help && `${id}-help` }),
  help && h("small", { id: `${id}-help` }, help));
