// The Design view as a whole: what is being designed, the bar above the card, and the panels round it.
import { classes, h } from "../dom.js";
import { message } from "../messages.js";
import { proposalPanel } from "../proposal.js";
import { game, ui } from "../store.js";
import { capital } from "../words.js";
import { addPanel, dropped } from "./adding.js";
import { canvas } from "./canvas.js";
import { duplicate, remove, setFree, shift } from "./commands.js";
import { gallery } from "./gallery.js";
import { inspector } from "./inspector.js";
import { listenToKeys } from "./keys.js";
import { layers, revealSelection } from "./layers.js";
import { change, design, edit, indexOf, isFree, parentOf, selection, show, step } from "./session.js";
import { sign, signButton } from "./signs.js";
import { strip } from "./strip.js";

function subjects() {
  const { subjects, layout, types } = design.view;
  const fresh = [
    ...types.map((type) => [{ do: "type", type }, `Own design for ${type}`]),
    [{ do: "piece", kind: "token" }, "New token"], [{ do: "piece", kind: "sheet" }, "New sheet"],
  ];
  const groups = [...new Set(subjects.map((subject) => subject.group))];
  return h("section", { class: "subject" },
    h("select", { id: "subject", "aria-label": "What to design", value: design.waiting ? ui.design?.layout ?? layout : layout, onchange: ({ target }) => show({ layout: target.value }) },
      groups.map((group) => h("optgroup", { key: group, label: group }, subjects.filter((subject) => subject.group === group).map((subject) =>
        h("option", { key: subject.layout, value: subject.layout }, subject.title))))),
    h("button", { id: "new-design", "aria-haspopup": "true", "aria-expanded": String(design.open === "new"), onclick: () => change({ open: design.open === "new" ? null : "new" }) }, "New"),
    design.open === "new" && h("div", { class: "popup menu", role: "group", "aria-label": "New" },
      layout === "card" && h("button", { class: "plain", onclick: () => change({ again: true, open: null, selected: [] }) }, "Start again from a design"),
      fresh.map(([action, label]) =>
      h("button", { key: label, class: "plain", onclick: () => edit(action, () => change({ open: null })) }, label))));
}

function actions() {
  const nodes = selection().filter(parentOf);
  const node = nodes.length === 1 && nodes[0];
  const [earlier, later] = node && isFree(node) ? [["backward", "Send backward"], ["forward", "Bring forward"]] : [["earlier", "Move earlier"], ["later", "Move later"]];
  return nodes.length > 0 && h("div", { class: "actions" },
    node && !isFree(node) && node.spots.length > 0 && !node.keys.for &&
      h("button", { id: "set-free", title: "Take it out of its row or column, to put it anywhere", onclick: setFree }, sign("free"), "Set free"),
    node && [
      signButton(...earlier, () => shift(-1), { disabled: !indexOf(node) }),
      signButton(...later, () => shift(1), { disabled: indexOf(node) === parentOf(node).children.length - 1 }),
    ],
    signButton("copy", "Duplicate", duplicate), signButton("delete", "Delete", remove));
}

function bar() {
  const { can_undo, can_redo, file, bundled } = design.view;
  const { copy } = game.state;
  const saved = bundled ? "Your first change makes a copy of this game" : `${can_undo || can_redo ? "Saved" : "Changes are saved"} in ${copy ? `your copy, ${copy}` : file}`;
  return h("div", { id: "bar", role: "toolbar", "aria-label": "Edit" },
    signButton("undo", "Undo", () => step("undo"), { disabled: !can_undo }),
    signButton("redo", "Redo", () => step("redo"), { disabled: !can_redo }),
    actions(),
    h("small", { id: "saved", title: saved }, saved));
}

function notice() {
  const { message, hint, isTip } = design.notice ?? {};
  return h("div", { id: "notice", role: "alert" }, message && h("div", { class: classes("note", !isTip && "error") },
    h("p", null, `${capital(message)}. `, hint && `${capital(hint)}${hint.endsWith("?") ? "" : "."}`),
    signButton("reset", "Close", () => change({ notice: null }))));
}

function closePopup(event) {
  if (design.open && !design.open.endsWith(" typed") && !event.target.closest(".popup, [aria-haspopup], select") && event.target.isConnected) change({ open: null });
}

export function designView() {
  if (game.state.proposal) return h("main", { id: "design-waits" }, proposalPanel());
  if (design.broken) {
    return h("main", { id: "design-waits" }, h("section", { class: "sheet" },
      h("h2", null, "This cannot be designed until it is put right"), design.broken.map((problem) => message(problem)),
      design.view && h("button", { onclick: () => step("undo") }, "Undo my last change"),
      design.view && subjects()));
  }
  if (!design.view || !design.tools) return h("main", { id: "design-waits", "aria-busy": "true" });
  const root = !design.again && design.view.root;
  revealSelection();
  return h("main", {
    id: "design", class: classes(!root && "starting"), "data-waiting": design.waiting, onclick: closePopup,
    // A file that misses the card must not make the browser leave the page.
    ondragover: (event) => event.dataTransfer.types.includes("Files") && event.preventDefault(),
    ondrop: (event) => (root ? dropped(event) : event.preventDefault()),
  },
  h("div", { id: "shelf", role: "region", "aria-label": "Elements" }, subjects(), root && [addPanel(), layers()]),
  h("div", { id: "desk" }, bar(), root ? [canvas(), strip()] : gallery(), notice()),
  root && inspector());
}

listenToKeys();
