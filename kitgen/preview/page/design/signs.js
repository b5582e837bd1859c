// The view's small pictures, which are characters of kitgen's own icon font, and buttons that show one.
import { h } from "../dom.js";
import { design } from "./session.js";

export const glyph = (character) => h("span", { class: "sign", "aria-hidden": "true" }, character);

export const sign = (name) => glyph(design.tools.signs[name] ?? design.tools.signs.shape);

export const signButton = (name, label, onclick, props) =>
  h("button", { key: label, class: "plain", title: label, "aria-label": label, onclick, ...props }, sign(name));
