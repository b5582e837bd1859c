// Exports: the targets and their choices as kitgen lists them, the progress of one, and its files.
import { byId, h } from "../dom.js";
import { copyButton, message } from "../messages.js";
import { ask, standingQuestion } from "../server.js";
import { choose, folding, game, redraw, ui } from "../store.js";
import { counted, joined, tally } from "../words.js";
import { choices, force, inkSaver, language, someDecks, wanted } from "./choices.js";
import { box, field, group, input, menu } from "./controls.js";
import { cardSize, someCards } from "./more.js";

const ASK_AGAIN_MS = 250;
const offer = standingQuestion("/export/offer");
// What kitgen last said of the export, and in which `run`. Only the latest request's answer counts.
let status = {};
let run = null;
let turn = 0;

async function follow(path, query = {}, body = undefined) {
  const mine = ++turn;
  const answer = await ask(path, query, body);
  if (mine !== turn) return;
  const hasEnded = status.step && !answer.step;
  status = answer;
  redraw();
  if (status.step) setTimeout(() => mine === turn && follow("/export"), ASK_AGAIN_MS);
  else if (hasEnded) byId("exported")?.scrollIntoView({ block: "nearest" });
}

export function askExports() {
  offer.put({});
  if (run !== game.state.run) follow("/export");
  run = game.state.run;
}

const set = (changes) => choose({ export: { ...ui.export, ...changes } });
const target = () => offer.answer.targets.find(({ to }) => to === ui.export?.to) ?? offer.answer.targets[0];

function query() {
  const { decks, where, lang, card_size, ink_saver, force } = choices();
  const own = target().choices.map(({ name, ticked }) => [name, ui.export?.[name] ?? ticked ?? ""]);
  return { to: target().to, ...Object.fromEntries(own), decks, where, lang, card_size, ink_saver, force };
}

function start() {
  status = { step: "Reading the game" };
  set({ made: JSON.stringify(query()) });
  byId("exported").scrollIntoView({ block: "nearest" });
  follow("/export", query(), "");
}

function control({ name, label, help, blank, names, suggestions, excludes, ticked }) {
  const value = ui.export?.[name] ?? ticked ?? "";
  if (ticked !== undefined) return box(label, { checked: value, onchange: (event) => set({ [name]: event.target.checked }) }, help);
  const change = (text) => set({ [name]: text, ...(excludes && { [excludes]: "" }) });
  return field(`export-${name}`, label, (props) => (names
    ? menu({ ...props, value }, [["", blank], ...Object.entries(names)], change)
    : input({ ...props, value, placeholder: blank, suggestions }, change)), help);
}

const targets = () => h("fieldset", { class: "plain targets", "aria-label": "What to export" },
  offer.answer.targets.map(({ to, title, about }) =>
    box(title, { type: "radio", name: "to", checked: to === target().to, onchange: () => set({ to }) }, about)));

const size = (bytes) => bytes && (bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`);

function underWay({ step, done, total }) {
  return h("div", { class: "progress" },
    h("label", { for: "export-progress" }, step, total > 1 ? `: ${done.toLocaleString("en")} of ${total.toLocaleString("en")}` : "…"),
    h("progress", { id: "export-progress", key: String(total > 1), ...(total > 1 && { max: total, value: done }) }),
    h("button", { onclick: () => follow("/export/stop", {}, "") }, "Stop"));
}

function finished({ download, files, bytes, folder, advice, problems, generation }) {
  return [
    generation !== game.state.generation && h("p", { class: "warning" }, "Your game has changed since this was made. Export again to have the changes."),
    h("div", { class: "heading" },
      h("h3", null, "Ready ", h("span", { class: "count" }, joined(counted(files, "file"), size(bytes)))),
      h("a", { class: !folder && "primary", href: "/export/download", download }, `Download ${download}`)),
    folder && h("div", null,
      h("p", null, "The files are in this folder. Leave them there: they are found by their place."),
      h("p", { class: "command" }, h("code", { id: "export-folder" }, folder), copyButton(folder)),
      h("button", { class: "primary", onclick: () => ask("/export/show", {}, "") }, "Show the folder")),
    advice && h("p", null, advice),
    tally(problems)
      ? h("details", null, h("summary", { class: "warning" }, tally(problems)), problems.slice(0, 200).map((problem) => message(problem)))
      : problems.slice(0, 20).map((problem) => message(problem)),
  ];
}

// Files that were made with other choices are not offered.
function outcome() {
  const problems = status.refused ?? status.problems;
  if (status.step) return underWay(status);
  if (!problems || ui.export?.made !== JSON.stringify(query())) return null;
  return status.download ? finished(status) : [h("h3", null, "Nothing was exported"), problems.slice(0, 20).map((problem) => message(problem))];
}

export function exportPanel() {
  if (!offer.answer?.targets) return h("div", null, offer.answer?.refused.map((problem) => message(problem)));
  const isDone = status.download && outcome();
  return [
    h("div", { class: "form sheet" }, targets()),
    h("div", { class: "result" },
      h("section", { id: "export", class: "form sheet" },
        h("h3", null, target().title),
        target().choices.map(control),
        language(),
        force(status.problems),
        someDecks("exported"),
        wanted().length && h("small", { class: "warning" }, "Only some cards are chosen, under More choices."),
        h("details", { key: "more", ...folding("more exporting") }, h("summary", null, "More choices"),
          group("Cards", {}, someCards(), cardSize(), inkSaver())),
        h("p", { key: "start" }, h("button", { class: !isDone && "primary", "aria-disabled": String(Boolean(status.step)), onclick: () => status.step || start() }, "Make the files"))),
      h("section", { id: "exported", class: "sheet", "aria-label": "The export", "aria-live": status.step ? "off" : "polite" }, outcome())),
  ];
}
