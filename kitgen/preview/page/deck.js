// The panel for a pasted deck list: its verdict, line by line.
import { classes, h } from "./dom.js";
import { message } from "./messages.js";
import { oddsOf } from "./odds.js";
import { standingQuestion } from "./server.js";
import { choose, game, ui } from "./store.js";
import { counted, joined, worst } from "./words.js";

const verdict = standingQuestion("/deck");
const format = () => (game.state.formats.includes(ui.format) ? ui.format : "");

export function judgeDeck() {
  if (ui.list.trim()) verdict.put({ format: format(), draw: /^[1-9]\d{0,2}$/.test(ui.draw) ? ui.draw : "" }, ui.list);
}

const withoutPlace = (problem) => message({ ...problem, place: "", related: problem.related.filter((other) => other.file !== problem.file) });

// A problem of several lines is told at the first, and marked at the others.
function lineOf(line, { problems, lines, sections }) {
  const level = worst(line.problems.map((index) => problems[index]));
  const firstOf = (index) => lines.find((other) => other.problems.includes(index));
  const cards = line.cards.map((card) => joined(`${card.copies} × ${card.name}`, Object.keys(sections).length > 1 && card.section));
  return h("li", { class: classes("line", level && `has-${level}`) },
    h("span", { class: "number" }, line.number),
    h("span", { class: level || "good" }, level ? "⚠" : cards.length && "✓"),
    h("code", { class: "typed" }, line.text),
    h("span", { class: "quiet read" }, cards.join("; ") || (!level && "not counted as a card")),
    line.problems.map((index) => (firstOf(index) === line ? withoutPlace(problems[index]) : h("small", { class: "problem" }, `See line ${firstOf(index).number}.`))));
}

function judged(answer) {
  const { legal, legal_in: elsewhere, sections, problems, lines } = answer;
  const sizes = Object.entries(sections).filter(([, size]) => size);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  const ofLines = new Set(lines.flatMap((line) => line.problems));
  return [
    h("section", { class: "sheet", key: "verdict" },
      h("h3", { id: "verdict", role: "status" },
        h("span", { class: legal ? "good" : "error" }, `${legal ? "Legal" : "Not legal"} in ${answer.format}`), " ",
        h("span", { class: "count" }, counted(total, "card"), sizes.length > 1 && `: ${sizes.map(([name, size]) => `${size} ${name}`).join(", ")}`)),
      elsewhere.length && h("p", null, `It is legal in ${elsewhere.join(", ")}.`),
      problems.filter((_, index) => !ofLines.has(index)).map(withoutPlace),
      h("ol", { id: "lines" }, lines.map((line) => lineOf(line, answer))),
      answer.more_lines && h("p", { class: "quiet" }, `And ${counted(answer.more_lines, "more line")}.`)),
    answer.odds ? oddsOf(answer.odds) : total && h("p", { class: "sheet quiet" }, "The odds show once every line can be read, and the deck has cards to draw."),
  ];
}

function result() {
  if (!ui.list.trim() || !verdict.answer) {
    return h("p", { class: "sheet notice" }, "Paste a list as a player sent it. It is judged as you type, and is never saved in the game.");
  }
  return verdict.answer.refused ? h("div", { class: "sheet" }, verdict.answer.refused.map((problem) => message(problem))) : judged(verdict.answer);
}

export function deckPanel() {
  const { formats, sections } = game.state;
  const example = [...new Set(sections.Cards?.slice(0, 2).map((card) => `2 ${card.name}`))].join("\n");
  return h("main", { id: "try", class: "panel" },
    h("div", { class: "form sheet" },
      h("label", { for: "list", class: "title" }, "Deck list"),
      h("textarea", { id: "list", rows: 18, spellcheck: "false", placeholder: example, value: ui.list, oninput: (event) => choose({ list: event.target.value }) }),
      formats.length > 1 && h("div", { class: "field" },
        h("label", { for: "format" }, "Format"),
        h("select", { id: "format", value: format(), oninput: (event) => choose({ format: event.target.value }) },
          h("option", { value: "" }, "As the list says"), formats.map((name) => h("option", { key: name, value: name }, name)))),
      h("div", { class: "field", key: "draw" },
        h("label", { for: "draw" }, "Draw"),
        h("input", { id: "draw", type: "number", min: 1, max: 999, placeholder: "Opening hand", value: ui.draw, oninput: (event) => choose({ draw: event.target.value }) }))),
    h("div", { class: "result" }, result()));
}
