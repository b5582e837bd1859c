// A problem in words, with its place and hint; and the commands that the page asks the user to run.
import { classes, h } from "./dom.js";
import { game } from "./store.js";
import { capital } from "./words.js";

export const headline = (problem) => [
  h("strong", { class: problem.level }, capital(problem.level)), " ",
  problem.place && [h("code", null, problem.place), " "],
  problem.message + (problem.count > 1 ? ` (${problem.count} times)` : ""),
];

export const advice = (problem) => [
  problem.related.map((other) => h("small", null, h("code", null, other.place), " ", other.message)),
  problem.hint && h("small", null, `Hint: ${problem.hint}`),
];

export const excerpt = (problem) => problem.excerpt?.length && h("pre", { class: "excerpt" }, problem.excerpt.map(([number, text]) =>
  h("span", { class: classes(number === problem.line && "here"), "data-line": number }, `${text}\n`)));

export const message = (problem, withLines = false) =>
  h("div", { class: "problem" }, h("p", null, headline(problem)), advice(problem), withLines && excerpt(problem));

export function copyButton(text) {
  const onclick = async ({ target }) => {
    await navigator.clipboard.writeText(text);
    target.classList.add("done");
  };
  return h("button", { class: "copy", key: text, onclick, onblur: ({ target }) => target.classList.remove("done") }, "Copy");
}

export const command = (text) => h("p", { class: "command" }, h("code", null, text), copyButton(text));

export function stopped() {
  const { start, by_icon } = game.state;
  return !game.online && h("div", { class: "stopped", role: "alert" },
    h("strong", { class: "warning" }, game.hangs ? "The preview is not answering. " : "The preview has stopped. "),
    "What you see may be old. ", by_icon ? !game.hangs && "To start it again, click kitgen's icon." : [game.hangs ? "If this lasts, stop it with Ctrl-C, and" : "To start it again,", " run this in a terminal", start && [", in the folder ", h("code", null, start.folder)],
    ". This page then goes on by itself.",
    command(start?.again ?? `kitgen preview --port ${location.port}`)]);
}
