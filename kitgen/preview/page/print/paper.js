// A print on paper: what the choices would print, as PDFs and as sheets to look at.
import { classes, h } from "../dom.js";
import { message } from "../messages.js";
import { choices } from "./choices.js";
import { partName, printForm } from "./form.js";
import { proposalPanel } from "../proposal.js";
import { recording } from "./recording.js";
import { standingQuestion } from "../server.js";
import { game } from "../store.js";
import { tileOf } from "../tile.js";
import { capital, counted, joined, tally } from "../words.js";

const MOST_SHEETS = 300;
const SHEET_PIXELS = 168;
const plan = standingQuestion("/print");
const hasParts = () => choices().changed || choices().only.length > 0;

export function planPrint() {
  if (hasParts()) plan.put(choices());
}

const sheetsOf = ({ part, pages }) => pages.slice(0, MOST_SHEETS).map(([width, height], index) => ({
  id: `${part}/${index}`, name: `${part}.pdf, page ${index + 1}`, front: `/print/${plan.answer.job}/${part}/${index + 1}`,
  width, height, scale: SHEET_PIXELS / Math.min(width, height),
}));

export const sheets = () => (plan.answer?.files ?? []).flatMap(sheetsOf);

function howToPrint(part) {
  const { backs, flip } = choices();
  if (part === "booklet") return "two-sided, flipped on the short edge";
  if (!["kit", "cards", "sheets", "tokens", "box"].includes(part)) return "";
  return backs === "duplex" ? `two-sided, flipped on the ${flip} edge` : "one-sided";
}

function file(found) {
  const { part, pages, fronts } = found;
  const noun = { cards: "card", tokens: "token" }[part];
  // While another job is on its way, the link would be to one of other choices.
  const href = !plan.busy && `/print/${plan.answer.job}/${part}.pdf`;
  return h("section", { class: "file sheet", key: part },
    h("div", { class: "heading" },
      h("div", null,
        h("h3", null, partName(part), " ", h("span", { class: "count" }, joined(counted(pages.length, "page"), noun && counted(fronts, noun)))),
        h("small", null, `${["Print at actual size", howToPrint(part)].filter(Boolean).join(", ")}.`)),
      h("a", { class: "primary", href, target: "_blank", tabindex: 0, role: "link", "aria-disabled": String(!href) }, `Open ${part}.pdf`)),
    h("div", { class: "pieces" }, sheetsOf(found).map((sheet) => tileOf(sheet))),
    pages.length > MOST_SHEETS && h("p", { class: "quiet" }, `The PDF has ${counted(pages.length - MOST_SHEETS, "more page")}.`));
}

function result() {
  const note = (...text) => h("div", { class: "sheet notice", key: "notice" }, text);
  if (game.state.proposal) return proposalPanel();
  if (!hasParts()) return note("Tick a part to print.");
  if (!plan.answer) return note("Laying out the pages…");
  const { refused, files = [], problems = refused, left_out = [], unchanged } = plan.answer;
  const errors = problems.filter((problem) => problem.level === "error");
  if (errors.length) return note(h("h3", null, "Nothing can be printed yet"), errors.slice(0, 20).map((problem) => message(problem)));
  const waiting = (one) => h("div", { class: "problem" }, h("p", null, `${capital(one.message)}.`), one.hint && h("small", null, `${capital(one.hint)}.`));
  return [
    !files.length && note(unchanged ? "Nothing has changed since the last print." : "There is nothing to print with these choices."),
    left_out.length && h("section", { id: "left-out", class: "sheet" }, h("h3", null, "Not in this update"), left_out.map(waiting)),
    problems.length && h("details", { class: "sheet" }, h("summary", { class: "warning" }, tally(problems)), problems.slice(0, 200).map((problem) => message(problem))),
    files.map(file),
  ];
}

export const paperPanel = () => [
  printForm(plan.answer?.has_record ?? Boolean(game.state.record), plan.answer?.problems),
  h("div", { class: "result", "aria-busy": String(plan.busy && hasParts()) },
    recording({ ...plan.answer, undo: !plan.busy && plan.answer?.undo }, choices().lang),
    h("div", { id: "files", class: classes(plan.busy && hasParts() && "waiting") }, result())),
];
