// The keyboard in the Design view.
import { byId } from "../dom.js";
import { ui } from "../store.js";
import { duplicate, moveIn, moveOut, nudge, remove, shift } from "./commands.js";
import { listedNodes } from "./layers.js";
import { change, design, parentOf, select, selection, step } from "./session.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const [STEP_MM, LONG_STEP_MM] = [0.5, 5];

function inLayers([across, down], event) {
  const [node, listed] = [selection().at(-1), listedNodes()];
  if (event.altKey) return down ? shift(down) : across > 0 ? moveIn() : moveOut();
  const next = down ? listed[listed.indexOf(node) + down] : node && (across > 0 ? node.children[0] : parentOf(node));
  if (!next) return;
  select(event.shiftKey ? [...design.selected.filter((id) => id !== next.id && id !== "0"), next.id] : [next.id]);
}

function back() {
  const [node] = selection();
  if (design.gesture) change({ gesture: null });
  else if (design.notice) change({ notice: null });
  else select(node && parentOf(node) ? [parentOf(node).id] : []);
}

function commandFor(event) {
  const { key, target } = event;
  if (key === "Escape" && design.open) {
    return () => {
      document.querySelector("#design [aria-expanded=true][aria-haspopup]")?.focus();
      change({ open: null });
    };
  }
  if (target.matches("textarea, input:not([type=checkbox], [type=color], [type=file])")) return null;
  if (event.ctrlKey || event.metaKey) {
    return { z: () => step(event.shiftKey ? "redo" : "undo"), y: () => step("redo"), d: duplicate }[key.toLowerCase()];
  }
  if (target.matches("select") || target.closest(".popup")) return null;
  if (ARROWS[key] && target.id === "layers") return () => inLayers(ARROWS[key], event);
  if (ARROWS[key] && !target.closest("#inspector")) return () => nudge(ARROWS[key].map((way) => way * (event.shiftKey ? LONG_STEP_MM : STEP_MM)), event.altKey);
  if (key === "Enter" && target.id === "layers") return () => byId("stage").focus();
  if (key === "Enter" && target.id === "stage") return () => document.querySelector("#inspector :is(select, input, textarea, button)")?.focus();
  return { Delete: remove, Backspace: remove, Escape: back }[key];
}

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    const command = ui.view === "design" && byId("design") && design.view && !event.target.closest("header") && commandFor(event);
    if (!command) return;
    event.preventDefault();
    command();
  });
}
