// A deck's cards by section and type, as rows with their counts.
import { classes, h } from "../dom.js";
import { capital } from "../words.js";
import { enlarge, faceOf, groupOf, inOrderOf } from "./cards.js";
import { cardOf, click } from "./session.js";

export const sectionName = (name) => capital(name.replace(/[_-]/g, " "));

function sizeOf({ size, min, max }) {
  const limit = min && min === max ? `${max}` : min && max != null ? `${min} to ${max}` : min ? `${min} or more` : max != null && `up to ${max}`;
  return h("span", { class: classes("count", limit && (size < (min ?? 0) || size > (max ?? size) ? "warning" : "good")) }, !limit ? `${size}` : min === max ? `${size} of ${limit}` : `${size} (${limit})`);
}

function steps({ key, section, copies, card, elsewhere }) {
  const by = (step) => () => click({ card: key, by: step, section });
  const move = ({ target }) => click({ card: key, by: -1, section }, { card: key, by: 1, section: target.value });
  return [
    elsewhere.length && h("select", { class: "move", "aria-label": `Move one ${card.name} to`, title: "Move one to…", value: "", oninput: move },
      h("option", { value: "", hidden: true }, "⇄"),
      elsewhere.map((name) => h("option", { key: name, value: name }, `Move one to ${sectionName(name)}`))),
    h("button", { class: "step", "aria-label": `One ${card.name} fewer`, onclick: by(-1) }, copies > 1 ? "−" : "×"),
    h("button", { class: "step", "aria-label": `One more ${card.name}`, onclick: by(1) }, "+"),
  ];
}

// A card's picture shows beside its row, which may be anywhere in a list that scrolls.
function peek({ currentTarget }) {
  const { top, left } = currentTarget.getBoundingClientRect();
  currentTarget.style.setProperty("--top", `${Math.max(70, Math.min(top - 140, innerHeight - 380))}px`);
  currentTarget.style.setProperty("--left", `${left > 300 ? left - 280 : left + currentTarget.offsetWidth + 20}px`);
}

function row(one, canChange) {
  const cost = one.card.values[groupOf("cost")]?.join(" ");
  return h("li", { key: one.key, class: classes("deck-row", one.wrong && "wrong"), onpointerenter: peek },
    h("b", null, `${one.copies}`),
    h("button", { class: "name link", onclick: () => enlarge(one.card) }, one.wrong && "⚠ ", one.card.name),
    cost && h("span", { class: "cost", title: "Cost" }, cost),
    canChange && steps(one),
    h("span", { class: "peek" }, faceOf(one.card, 230)));
}

export function deckList({ sections, cards }, canChange) {
  const [type, byCost] = [groupOf("type"), inOrderOf(groupOf("cost"))];
  const held = cards.map((one) => ({ ...one, card: cardOf(one.key) })).filter(({ card }) => card);
  held.sort((a, b) => byCost(a.card, b.card) || a.card.name.localeCompare(b.card.name));
  return sections.filter(({ size }) => size || canChange).map((section) => {
    const kinds = [...Map.groupBy(held.filter((one) => one.section === section.name), ({ card }) => card.values[type]?.[0] ?? "")].sort(([a], [b]) => a.localeCompare(b));
    return h("section", { key: section.name, class: "deck-section", "aria-label": sectionName(section.name) },
      h("h3", null, sectionName(section.name), " ", sizeOf(section)),
      kinds.map(([kind, ones]) => [
        kinds.length > 1 && h("h4", { key: kind }, `${kind || "Other"} · ${ones.reduce((sum, one) => sum + one.copies, 0)}`),
        h("ul", { key: kind }, ones.map((one) => row(one, canChange))),
      ]));
  });
}
