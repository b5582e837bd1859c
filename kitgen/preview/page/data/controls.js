// A control as kitgen describes it: a choice, a tick, a text, a colour or an icon.
import { iconPicker, opener, popup } from "../design/pickers.js";
import { change, design } from "../design/session.js";
import { glyph } from "../design/signs.js";
import { classes, h } from "../dom.js";
import { ask } from "../server.js";
import { capital, counted } from "../words.js";
import { data, look, put, sheet, shown } from "./session.js";

export const select = (control, props) =>
  h("select", { key: control.id, value: shown(control), oninput: ({ target }) => put(control, target.value), ...props },
    control.options.map(([value, name]) => h("option", { key: value, value }, name)));

export const tick = (control, props) =>
  h("input", { type: "checkbox", checked: shown(control), onchange: ({ target }) => put(control, target.checked), ...props });

const text = (control) => h("input", {
  type: "text", placeholder: control.example, value: data.typing?.id === control.id ? data.typing.text : shown(control),
  oninput: ({ target }) => Object.assign(data, { typing: { id: control.id, text: target.value } }),
  onchange: ({ target }) => put(control, target.value),
});

function chosen(control, value) {
  change({ open: null });
  put(control, value);
}

const paintOf = (value) => sheet.answer.palette[value] ?? value;
const swatch = (value) => h("span", { class: "swatch", "--paint": paintOf(value) || "#000" });

export const colorButton = (control) =>
  h("button", { class: "plain", key: control.id, title: "Choose a colour", "aria-label": `Colour of ${control.label}`, ...opener(control.id) }, swatch(shown(control)));

export const colorPopup = (control) => design.open === control.id && popup("Colours",
  h("div", { class: "palette" }, Object.keys(sheet.answer.palette).map((name) => h("button", {
    key: name, class: "plain", title: capital(name), "aria-label": capital(name), "aria-pressed": String(shown(control) === name), onclick: () => chosen(control, name),
  }, swatch(name)))),
  h("label", { class: "own" },
    h("input", { type: "color", onchange: ({ target }) => chosen(control, target.value) }), "Another colour…"));

function ownPicture(control) {
  const onchange = async ({ target: { files: [file] } }) => {
    const { refused, uploaded } = await ask("/data/upload", { name: file.name }, file);
    if (refused) look({ refused });
    else chosen(control, uploaded);
  };
  return h("span", { class: "file" },
    h("button", { onclick: ({ currentTarget }) => currentTarget.nextSibling.click() }, "A picture of your own…"),
    h("input", { type: "file", accept: ".png,.jpg,.jpeg,.webp,.svg", hidden: true, onchange }));
}

export function symbol({ controls: [icon, paint], sign, count, is_needed: isNeeded }) {
  const face = sign ? glyph(sign) : icon.value ? "Yours" : "Choose";
  return h("li", { key: icon.id },
    h("div", { class: "pair" },
      h("button", { class: classes("icon", isNeeded && "needed"), "--paint": paint && paintOf(shown(paint)), title: icon.value, "aria-label": `Icon for ${icon.label}`, ...opener(icon.id) }, face),
      h("span", { class: "name", title: `${icon.label}, used ${counted(count, "time")}` }, icon.label), paint && colorButton(paint)),
    design.open === icon.id && iconPicker((name) => chosen(icon, name), ownPicture(icon)),
    paint && colorPopup(paint));
}

export function field(control) {
  if (control.kind === "flag") return h("label", { class: "box", key: control.id }, tick(control), control.label);
  if (control.kind === "color") {
    return h("div", { key: control.id }, h("div", { class: "pair" }, colorButton(control), h("span", { class: "name" }, control.label)), colorPopup(control));
  }
  return h("label", { class: "field", key: control.id }, h("span", null, control.label), control.kind === "text" ? text(control) : select(control, { "aria-label": control.label }));
}
