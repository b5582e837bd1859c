// Small panels that open under a button: the search for icons, and the game's pictures.
import { h } from "../dom.js";
import { picture } from "../pictures.js";
import { standingQuestion } from "../server.js";
import { change, design, upload } from "./session.js";
import { glyph, sign } from "./signs.js";

const [icons, pictures] = [standingQuestion("/design/icons"), standingQuestion("/design/pictures")];
let search = "";

export const opener = (name) => ({
  "aria-haspopup": "true", "aria-expanded": String(design.open === name),
  onclick: () => {
    search = "";
    change({ open: design.open === name ? null : name });
    const panel = document.querySelector(".popup");
    panel?.scrollIntoView({ block: "nearest" });
    panel?.querySelector("input[type=search], button")?.focus();
  },
});

export const popup = (label, ...inside) => h("div", { class: "popup", key: design.open, role: "group", "aria-label": label }, inside);

const choices = (found, choose, size) => h("div", { class: "found" }, found.map(({ name, sign, key }) =>
  h("button", { key: name, class: "plain", title: name.replaceAll("_", " "), "aria-label": name.replaceAll("_", " "), onclick: () => choose(name) },
    sign ? glyph(sign) : picture(`/design/image/${key}`, size, ""))));

export function iconPicker(choose, more) {
  icons.put({ search });
  const found = icons.answer?.icons ?? [];
  const oninput = (event) => {
    search = event.target.value;
    change({});
  };
  return popup("Icons",
    h("input", { type: "search", placeholder: "Search, such as sword", "aria-label": "Search icons", value: search, oninput }),
    choices(found, choose, 32),
    !found.length && !icons.busy && h("p", { class: "quiet" }, "No icon has this name. Try a plainer word."),
    more);
}

export function fileButton(label, accept, use, title = label) {
  const onchange = async ({ target }) => {
    const view = target.files[0] && await upload(target.files[0]);
    target.value = "";
    if (view) use(view);
  };
  return h("span", { class: "file" },
    h("button", { title, "aria-label": title, onclick: ({ currentTarget }) => currentTarget.nextSibling.click() }, sign("upload"), label),
    h("input", { type: "file", accept, hidden: true, onchange }));
}

export function picturePicker(choose) {
  pictures.put({});
  return popup("Pictures",
    h("div", { class: "large" }, choices(pictures.answer?.pictures ?? [], choose, 60)),
    fileButton("Choose a file…", ".png,.jpg,.jpeg,.webp,.svg", (view) => choose(view.uploaded)),
    h("p", { class: "quiet" }, `Or drop one on the card. Up to ${design.tools.upload_limit / 1e6} MB.`));
}
