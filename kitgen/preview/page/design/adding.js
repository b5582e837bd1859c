// What can be added to a card: its columns, a text, a shape, a picture or an icon; and files that are dropped on it.
import { classes, h } from "../dom.js";
import { carried } from "./carry.js";
import { nodeAt } from "./geometry.js";
import { pointOf } from "./gestures.js";
import { iconPicker, opener, picturePicker, popup } from "./pickers.js";
import { change, design, edit, selection, setKey, upload } from "./session.js";
import { sign } from "./signs.js";

async function add(what, name, at) {
  design.open = null;
  await edit({ do: "add", what, name, at });
  document.getElementById("stage")?.focus({ preventScroll: true });
}

// A click adds it where there is room, and a drag where it is dropped.
const source = (what, name, label) => ({
  onclick: () => add(what, name),
  onpointerdown: carried(label, { drop: (event, under) => under?.closest("#stage") && add(what, name, pointOf(event)) }),
});

// A font goes to the text that it is dropped on, or else to the selected one.
async function addFile(file, at) {
  const view = await upload(file);
  if (!view) return;
  if (!view.font) return add("image", view.uploaded, at);
  const under = at && nodeAt(at);
  const ids = (under?.kind === "text" ? [under] : selection()).map((node) => node.id);
  if (ids.length) await setKey("font", { is: "fixed", value: view.font }, ids);
  else change({ notice: { isTip: true, message: `the font "${view.font}" is in your game now`, hint: "select a text to use it" } });
}

export async function dropped(event, at) {
  event.preventDefault();
  event.stopPropagation();
  for (const file of [...event.dataTransfer.files]) await addFile(file, at);
}

const shapes = () => popup("Shapes", h("div", { class: "shapes" }, design.tools.controls.shape.options.map(([shape, label]) =>
  h("button", { key: shape, ...source("shape", shape, label) }, h("span", { class: `shape ${shape}` }), label)),
["line", "ring", "hexes"].map((kind) => h("button", { key: kind, ...source(kind, "") }, sign(kind), design.tools.kinds[kind]))));

export function addPanel() {
  const tool = (kind, label, props) => h("button", { key: kind, ...props }, sign(kind), label);
  return h("section", { class: "adding" },
    h("h2", null, "Add"),
    h("div", { class: "tools" },
      tool("text", "Text", source("text", "", "Text")), tool("shape", "Shape", opener("add shape")),
      tool("image", "Picture", opener("add picture")), tool("icon", "Icon", opener("add icon"))),
    design.open === "add shape" && shapes(),
    design.open === "add picture" && picturePicker((name) => add("image", name)),
    design.open === "add icon" && iconPicker((name) => add("icon", name)),
    design.view.columns.length > 0 && [
      h("p", { class: "quiet" }, "Drag a column onto the card"),
      h("div", { id: "columns" }, design.view.columns.map(({ field, label, used }) =>
        h("button", { key: field, class: classes("chip", used && "used"), ...source("column", field, label) }, label))),
    ]);
}
