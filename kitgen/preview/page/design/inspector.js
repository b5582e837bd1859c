// The inspector: what the selection shows and how it looks, in a designer's words. kitgen says which controls there are.
import { h } from "../dom.js";
import { folding } from "../store.js";
import { capital, counted } from "../words.js";
import { colorControl } from "./colors.js";
import { align, movable, space, unshare } from "./commands.js";
import { conditionControl, contentControl, repeatControl } from "./content.js";
import { asExpression, asTyped, dropdown, expression, fixed, row, typedField } from "./fields.js";
import { fileButton } from "./pickers.js";
import { change, design, isFree, isGroup, parentOf, selection, setKey } from "./session.js";
import { sign, signButton } from "./signs.js";
import { troubleList } from "./strip.js";

const ALIGNS = [["left", "left edges"], ["center", "centres"], ["right", "right edges"], ["top", "tops"], ["middle", "middles"], ["bottom", "bottoms"]];
const STEPS = { opacity: 0.1, line_height: 0.05, border_width: 0.1, outline_width: 0.1, rotate: 15, fill_angle: 15, weight: 100, lines: 1, columns: 1 };
const UNITS = { font_size: "pt", min_font_size: "pt", letter_spacing: "pt", rotate: "°", fill_angle: "°", opacity: "", line_height: "", weight: "", lines: "", columns: "", grow: "" };

// The words by which a control says whom it is for.
function traits(node) {
  const parent = parentOf(node);
  const has = Object.keys(node.keys).filter((key) => key !== node.kind && node.keys[key].value !== "none");
  const place = parent ? ["inner", isFree(node) ? "free" : `in-${parent.kind}`] : [design.view.group === "Cards" && "whole"];
  return [node.kind, isGroup(node) && "group", Array.isArray(node.keys.fill?.value) && "gradient", ...place, ...has];
}

const isTrue = (choice, now) => (choice ? ["true", "yes"].includes(choice.value) : Boolean(now));

function plainControl(id, key, { control, options }, choice, node, set) {
  const now = node.now[key];
  if (control === "flag") return h("input", { id, type: "checkbox", checked: isTrue(choice, now), onchange: ({ target }) => set(fixed(String(target.checked))) });
  if (key === "align") {
    return h("div", { id, class: "segments", role: "group", "aria-label": "Align" }, options.map(([value, label]) =>
      signButton(`text-${value}`, label, () => set(fixed(value)), { "aria-pressed": String((choice?.value ?? now) === value) })));
  }
  if (control === "select" || control === "font") {
    const all = control === "font" ? design.view.fonts.map((font) => [font, capital(font)]) : options;
    const value = (choice && [choice.value].flat().join(" ")) ?? (all.some(([one]) => one === now) ? now : "");
    const other = !all.some(([one]) => one === value) && [value, value || { shape: "Rectangle", at: "Centre", focus: "Centre" }[key] || "Automatic"];
    return [dropdown(id, value, [...(other ? [other] : []), ...all], (chosen) => set(asTyped(chosen))),
      control === "font" && fileButton("", ".ttf,.otf,.ttc,.woff,.woff2", (view) => set(fixed(view.font)), "Add a font file")];
  }
  const side = key === "size" ? { row: "width", column: "height" }[parentOf(node)?.kind] : key;
  const usual = control === "length" ? node.spots[0]?.[side] : now;
  const unit = UNITS[key] ?? (["words", "points"].includes(control) && !key.endsWith("pad") ? "" : "mm");
  const text = [choice?.value ?? ""].flat().join(" ");
  return h("span", { class: "unit", "data-unit": /[%a-z]/.test(text) ? "" : unit }, typedField(id, text, (typed) => set(asTyped(typed)),
    { step: STEPS[key] ?? 0.5, placeholder: typeof usual === "number" ? String(Math.round(usual * 100) / 100) : "" }));
}

function keyRow(node, key, about) {
  const [id, choice] = [key === node.kind ? "shows" : `key-${key}`, node.keys[key]];
  const set = (given) => setKey(key, given);
  const isContent = (key === node.kind && key !== "line") || (key.startsWith("with.") && about.control !== "color");
  const isTyped = !isContent && about.control !== "color" && choice && choice.is !== "fixed";
  const control = isContent ? contentControl(id, about.control, choice, set)
    : about.control === "color" ? colorControl(id, key, choice, node.now[key], set)
      : isTyped ? expression(id, asExpression(choice), set) : plainControl(id, key, about, choice, node, set);
  const label = key === "size" ? { row: "Width", column: "Height" }[parentOf(node)?.kind] ?? about.label : about.label;
  const canReset = choice?.own && key !== node.kind && (!key.startsWith("with.") || node.uses.length);
  return row(id, label, control, { title: about.doc, from: choice?.from, reset: canReset && (() => set(null)) });
}

function groups(node) {
  const { controls } = design.tools;
  const is = traits(node);
  const isOffered = (key) => !controls[key].needs.length || node.keys[key] || controls[key].needs.some((need) => is.includes(need));
  const sections = design.tools.groups.map(({ title, keys }, index, all) => {
    const rows = keys.filter(isOffered).map((key) => keyRow(node, key, controls[key]));
    if (index === all.length - 1) return h("details", { key: title, ...folding("design more") }, h("summary", null, title), rows);
    return rows.length > 0 && h("section", { key: title }, h("h3", null, title === "Text" && node.kind === "icon" ? "Icon" : title), rows);
  });
  // What a group says of the text inside it matters less than its own box.
  return isGroup(node) ? [...sections.slice(1, -1), sections[0], sections.at(-1)] : sections;
}

const argumentLabel = (name) => design.tools.argument_labels[name] ?? capital(name.replaceAll("_", " "));

function content(node) {
  const given = Object.keys(node.keys).filter((key) => key.startsWith("with.") && (node.uses.length || node.keys[key].is !== "typed" || parentOf(node)));
  return h("section", { key: "content" },
    design.tools.controls[node.kind] && !isGroup(node) && keyRow(node, node.kind, design.tools.controls[node.kind]),
    given.map((key) => keyRow(node, key, { label: argumentLabel(key.slice("with.".length)), control: node.keys[key].control })),
    parentOf(node) && [
      row("key-if", "When", conditionControl("key-if", node.keys.if, (choice) => setKey("if", choice))),
      row("key-for", "Repeat", repeatControl("key-for", node.keys.for, (choice) => setKey("for", choice))),
    ]);
}

function sharing(node) {
  const sources = [...new Set(Object.values(node.keys).map((choice) => choice.from).filter(Boolean))];
  return [
    node.shared && h("div", { class: "note", id: "shared" },
      h("p", null, sign("shared"), ` Shared. A change shows in: ${node.shared.join(", ")}.`),
      h("button", { onclick: unshare }, "Change just this one")),
    sources.length > 0 && h("label", { class: "everywhere" },
      h("input", { type: "checkbox", checked: design.everywhere, onchange: ({ target }) => change({ everywhere: target.checked }) }),
      `Change what is marked • wherever “${sources.join("” or “")}” is used`),
  ];
}

function arranging(nodes) {
  const count = movable().length;
  if (count < nodes.length) return nodes.length > 1 && h("p", { class: "quiet" }, "To align elements of a row or column, set them free first.");
  return h("div", { class: "aligning", role: "group", "aria-label": "Align" },
    ALIGNS.map(([name, words], index) => signButton(name, `Align ${words}`, () => align(Number(index > 2), (index % 3) / 2))),
    ["across", "down"].map((name, axis) => signButton(name, `Space evenly ${name}`, () => space(axis), { disabled: count < 3 })));
}

const nothingSelected = () => [
  h("h2", null, "Nothing selected"),
  h("p", { class: "quiet" }, "Click anything on the card to change it. Shift-click selects several."),
  troubleList(),
  h("dl", { class: "legend" }, [["bleed", "Bleed, which is cut off"], ["cut", "The cut"], ["safe", "Keep text inside this line"]]
    .filter(([name]) => design.view.shape && (name !== "bleed" || design.view.bleed)).map(([name, words]) => [h("dt", { class: name }), h("dd", null, words)])),
];

export function inspector() {
  const nodes = selection();
  const [node] = nodes;
  return h("div", { id: "inspector", role: "region", "aria-label": "Inspector" }, h("div", { key: `${design.view.layout} ${design.selected}` }, !node ? nothingSelected() : [
    h("h2", { title: nodes.length === 1 && node.line }, nodes.length > 1 ? counted(nodes.length, "element") : [sign(node.kind || "shape"), " ", node.label]),
    nodes.length === 1 && !node.spots.length && h("p", { class: "quiet" }, "It is not on this card."),
    troubleList(design.selected),
    nodes.length === 1 && sharing(node),
    arranging(nodes),
    nodes.length === 1 && content(node),
    groups(node),
  ]));
}
