// The deck as a list to type or paste, with how each line was read.
import { classes, h } from "../dom.js";
import { message } from "../messages.js";
import { counted, joined, worst } from "../words.js";
import { click, edit, own, pool, session } from "./session.js";

const withoutPlace = (problem) => message({ ...problem, place: "", related: problem.related.filter((other) => other.file !== problem.file) });

// A problem of several lines is told at the first, and marked at the others.
function lineOf(line, { problems, lines, sections }) {
  const level = worst(line.problems.map((index) => problems[index]));
  const firstOf = (index) => lines.find((other) => other.problems.includes(index));
  const cards = line.cards.map((card) => joined(`${card.copies} × ${card.name}`, sections.length > 1 && card.section));
  return h("li", { class: classes("line", level && `has-${level}`) },
    h("span", { class: "number" }, line.number),
    h("span", { class: level || "good" }, level ? "⚠" : cards.length && "✓"),
    h("code", { class: "typed" }, line.text),
    h("span", { class: "quiet read" }, cards.join("; ") || (!level && "not counted as a card")),
    line.problems.map((index) => (firstOf(index) === line ? withoutPlace(problems[index]) : h("small", { class: "problem" }, `See line ${firstOf(index).number}.`))));
}

export function linesPanel() {
  const { verdict } = session;
  const example = pool.answer.cards.slice(0, 2).map((card) => `2 ${card.name}`).join("\n");
  return h("section", { id: "as-text" },
    h("div", { class: "form" },
      h("label", { for: "list", class: "title" }, "Deck list"),
      h("textarea", { id: "list", rows: 24, spellcheck: "false", placeholder: example, value: own().draft.text, oninput: ({ target }) => edit({ text: target.value }) })),
    verdict?.lines?.length
      ? h("div", { class: "sheet" },
        h("ol", { id: "lines", "aria-label": "How each line was read" }, verdict.lines.map((line) => lineOf(line, verdict))),
        verdict.more_lines && h("p", { class: "quiet" }, `And ${counted(verdict.more_lines, "more line")}.`))
      : h("p", { class: "sheet notice" }, "Paste a list as a player sent it, or type one. It is judged as you type, and is not in the game until you save it."));
}

// A line that names no card has no row in the deck, so it is taken out from its message.
export function lineRemover({ code, line, message }) {
  const name = message.match(/^there is no card "(.+)"$/)?.[1] ?? "it";
  return code === "unknown-card" && line && h("button", { class: "link", onclick: () => click({ line }) }, `Take ${name} out`);
}
