// The form that logs a game just played. It has the fields that the game's log can hold.
import { byId, h } from "../dom.js";
import { message } from "../messages.js";
import { ask, standingQuestion } from "../server.js";
import { choose, game, redraw, ui } from "../store.js";
import { capital } from "../words.js";
import { box, field, group, input, menu, named } from "./controls.js";
import { lastGames } from "./played.js";
import { seats } from "./seats.js";

const RESULTS = { draw: "A draw", all: "All won", none: "All lost" };
const ALONE = { all: "Won", none: "Lost" };
const KEYS = { people: "person", decks: "deck", roles: "role", scores: "score" };
const log = standingQuestion("/log");
// What kitgen said to the last save or undo, and the drafts that were saved, to be corrected after an undo.
let told = null;
let underWay = false;
const savedDrafts = [];

// `ui.logged` counts the changes to the log, so that it and the charts need not wait for the whole game to be read.
export const askLog = () => log.put({ logged: ui.logged ?? 0 });

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

const isMonthFirst = () => new Intl.DateTimeFormat().formatToParts().map(({ type }) => type).filter((type) => type !== "literal")[0] === "month";

// It starts with the players of the last game. A column that the log lacks is added only for what the user types.
function draft(form) {
  const usual = (index) => form.last[index] ?? { deck: form.last.length ? "" : form.decks[index] };
  const all = {
    date: form.lacks.includes("date") ? "" : today(), version: form.lacks.includes("version") ? "" : form.version,
    seats: Array.from({ length: form.players }, (_, index) => usual(index)), first: form.needs_first ? 0 : null,
    winners: [], result: "", others: {}, more: [], ...ui.log,
  };
  return { ...all, kinds: Object.keys(KEYS).filter((kind) => form.room.includes(kind) && [...form.kinds, ...all.more].includes(kind)) };
}

function set(changed) {
  told = null;
  choose({ log: { ...ui.log, ...changed } });
}

async function send(path, body, then) {
  if (underWay) return;
  underWay = true;
  told = await ask(path, {}, body);
  underWay = false;
  if (told.refused) redraw();
  else choose({ log: then(), logged: (ui.logged ?? 0) + 1 });
  byId("logged")?.focus({ preventScroll: true });
  byId("logged")?.scrollIntoView({ block: "nearest" });
}

function save(form) {
  const now = draft(form);
  if (form.results.length && !now.result && !now.winners.length) {
    told = { missing: true };
    return redraw();
  }
  const kept = (seat) => Object.fromEntries(now.kinds.map((kind) => [KEYS[kind], seat[KEYS[kind]] ?? ""]));
  const entry = { ...now, seats: now.seats.map(kept), is_month_first: isMonthFirst() };
  return send("/log", JSON.stringify(entry), () => {
    savedDrafts.push(now);
    return { seats: now.seats.map(({ score, ...seat }) => seat), more: now.more };
  });
}

function results(form, now) {
  const words = now.seats.length === 1 ? ALONE : RESULTS;
  const offered = form.results.filter((result) => result in words);
  const flip = (result) => set({ result: now.result === result ? "" : result, winners: [] });
  return offered.length && h("div", { class: "row", role: "group", "aria-label": "Result" },
    now.seats.length > 1 && h("span", { class: "quiet" }, "Tick the winner above, or:"),
    offered.map((result) => box(words[result], { checked: now.result === result, onchange: () => flip(result) })));
}

function outcome() {
  return h("div", { id: "logged", role: "status", tabindex: -1 },
    told?.missing && h("p", { class: "error" }, "Tick who won, or how else it ended."),
    told?.refused && [h("b", null, "Nothing was saved."), told.refused.slice(0, 10).map((problem) => message(problem))],
    told?.undone && h("p", { class: "good" }, `The entry is out of ${told.undone}, and back in the form.`),
    told?.file && h("p", { class: "good" }, `Saved in ${told.file}`, game.state.copy ? `, in your own copy of the game: ${game.state.copy}.` : ".", told.columns.length && ` It has new columns: ${told.columns.join(", ")}.`));
}

function entryForm({ form, file, exists }) {
  const now = draft(form);
  const own = (name, label, more) => field(`log-${name}`, label, (props) =>
    input({ ...props, value: now[name], placeholder: form.lacks.includes(name) && "Adds a column", ...more }, (value) => set({ [name]: value })));
  const other = ([name, label], index) => field(`log-other-${index}`, label, (props) =>
    input({ ...props, value: now.others[name] }, (value) => set({ others: { ...now.others, [name]: value } })));
  const nameOf = (index) => `${index + 1}. ${now.kinds.map((kind) => kind !== "scores" && now.seats[index][KEYS[kind]]).find(Boolean) ?? `Player ${index + 1}`}`;
  const starters = [...(form.needs_first ? [] : [["", "Not known"]]), ...named([...now.seats.keys()], nameOf)];
  return h("section", { id: "log", class: "form sheet", "aria-label": "The game just played" },
    h("div", { class: "pair" }, own("date", "Date", { type: "date", max: "9999-12-31" }), own("version", "Version", { maxlength: 100 })),
    group(form.needs_first ? "Who played, in the order of their seats" : "Who played", {}, seats(form, now, set)),
    group("How it went", {},
      results(form, now),
      h("div", { class: "pair" },
        now.seats.length > 1 && field("log-first", "Went first", (props) =>
          menu({ ...props, value: String(now.first ?? "") }, starters, (value) => set({ first: value === "" ? null : +value }))),
        own("minutes", "Minutes", { type: "number", min: 1 }),
        Object.entries(form.others).map(other)),
      field("log-notes", "Notes", (props) =>
        h("textarea", { ...props, rows: 3, maxlength: form.longest_note, value: now.notes ?? "", oninput: (event) => set({ notes: event.target.value }) }))),
    h("div", { class: "row" },
      h("button", { class: "primary", onclick: (event) => event.detail > 1 || save(form) }, "Save this game"),
      h("small", null, exists ? `It is added to ${file}.` : `This starts the log, ${file}.`)),
    outcome());
}

export function logPanel() {
  if (!log.answer) return h("p", { class: "sheet notice", "aria-busy": "true" }, "Reading the log…");
  const { form, refused, refusal = refused, can_undo } = log.answer;
  const undo = (event) => event.detail > 1 || send("/log/undo", "", () => savedDrafts.pop() ?? ui.log);
  return h("div", { id: "logging" },
    form ? entryForm(log.answer) : h("section", { class: "sheet" }, h("h3", null, "Games cannot be logged here"), refusal.map(plainly)),
    !refused && lastGames(log.answer, can_undo && game.online && undo));
}

const plainly = (problem) => h("div", { class: "problem" },
  h("p", null, `${capital(problem.message)}.`), problem.hint && h("p", { class: "quiet" }, `${capital(problem.hint)}.`), h("code", null, problem.place));
