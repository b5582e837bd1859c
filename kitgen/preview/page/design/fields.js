// The inspector's plain controls. Each shows a choice, and gives a new one to `set`; null takes it away.
import { classes, h } from "../dom.js";
import { change, design } from "./session.js";
import { signButton } from "./signs.js";

export const fixed = (value) => ({ is: "fixed", value });

// In a field for a number or a colour, braces can only mean an expression.
export const asTyped = (text) => (text.trim() ? { is: text.includes("{{") ? "typed" : "fixed", value: text.trim() } : null);

// What is being typed stays in its field until kitgen has answered, whatever else is drawn meanwhile.
export function typedField(id, value, commit, { tag = "input", step, ...props } = {}) {
  const send = (text) => {
    design.typing = { id, text, sent: true };
    commit(text);
  };
  const onkeydown = (event) => {
    const { key, target } = event;
    const way = step && { ArrowUp: 1, ArrowDown: -1 }[key];
    const number = Number(target.value || target.placeholder || 0);
    if (key === "Escape") change({ typing: null });
    else if (key === "Enter" && !event.shiftKey && target.value !== value) send(target.value);
    else if (way && Number.isFinite(number)) send(String(Math.round((number + way * step) * 100) / 100));
    else if (key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    change({});
  };
  return h(tag, {
    id, value: design.typing?.id === id ? design.typing.text : value, autocomplete: "off", spellcheck: "false", onkeydown, ...props,
    oninput: ({ target }) => Object.assign(design, { typing: { id, text: target.value } }),
    onblur: ({ target }) => design.typing?.id === id && !design.typing.sent && send(target.value),
  });
}

export const dropdown = (id, value, options, choose, label) =>
  h("select", { id, value, "aria-label": label, onchange: ({ target }) => choose(target.value) },
    options.map(([key, name]) => h("option", { key, value: key }, name)));

export function expression(id, choice, set) {
  const isList = Array.isArray(choice.value);
  const commit = (text) => set(text.trim() ? { is: "typed", value: isList ? text.split("\n") : text } : null);
  const text = isList ? choice.value.join("\n") : choice.value;
  return typedField(id, text, commit, { tag: "textarea", class: "expression", rows: Math.min(Math.ceil(text.length / 30), 6) || 1 });
}

export const row = (id, label, control, { wide, reset, title, from } = {}) =>
  h("div", { key: id, class: classes("row", wide && "wide") },
    h("label", { for: id, title }, label, from && h("span", { class: "from", title: `From ${from}` }, " •")),
    h("div", { class: "control" }, control),
    reset && signButton("reset", `Reset ${label}`, reset));

// A choice of a column is shown as its expression wherever there is no better control for it.
export const asExpression = (choice) => (choice.is === "column" ? { ...choice, value: `{{ card.${choice.field} }}` } : choice);
