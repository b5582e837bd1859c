// The deck in the builder. It is a list's text, which kitgen changes for each click and then judges.
import { ask, standingQuestion } from "../server.js";
import { game, redraw, ui } from "../store.js";
import { confirm, post } from "./asking.js";

const NEW = { text: "", file: "", stamp: "", name: "", format: "", printed: false, pile: "", foreign: false };
const MOST_STEPS = 200;

export const pool = standingQuestion("/decks/cards");
export const shelf = standingQuestion("/decks/shelf");
// `verdict` is the last answer about the deck, `refused` what kitgen would not do, and `done` what it last did.
export const session = { verdict: null, refused: null, done: "", saving: false, steps: [] };

let clicks = [];
let answered = null;
let underWay = null;
let shelfSeen = null;
let shelfSaves = 0;
let byKey = { of: null };

// The choices of this view, which outlast a reload. `saved` is the draft as it was opened.
export function own() {
  ui.decks ??= { tab: "build", side: "cards", shows: "cards", draft: NEW, saved: NEW, search: "", filters: {}, sort: "", allowed: true, into: "", draw: "" };
  return ui.decks;
}

export function set(changes) {
  Object.assign(own(), changes);
  redraw();
}

export function edit(changes) {
  Object.assign(session, { refused: null, done: "" });
  set({ draft: { ...own().draft, ...changes } });
}

export const isChanged = () => Object.keys(NEW).some((key) => own().draft[key] !== own().saved[key]);

export function cardOf(key) {
  if (byKey.of !== pool.answer) byKey = { of: pool.answer, cards: new Map(pool.answer?.cards?.map((card) => [card.key, card])) };
  return byKey.cards.get(key);
}

export function click(...more) {
  if (own().draft.pile) return;
  clicks.push(...more);
  edit({});
}

export function undo() {
  if (session.steps.length) edit({ text: session.steps.pop() });
}

const question = () => JSON.stringify([game.state.run, game.state.generation, game.online, own().draft, own().draw]);
export const isJudging = () => clicks.length > 0 || question() !== answered;

// One request is under way at a time, and the clicks that come meanwhile go with the next.
async function judge() {
  const [{ draft, draw }, sent, asked] = [own(), clicks, JSON.parse(question())];
  clicks = [];
  const answer = await ask("/decks/try", {}, JSON.stringify({ draft, clicks: sent, draw: /^[1-9]\d{0,2}$/.test(draw) ? draw : "" }));
  const now = own().draft;
  if (["text", "file", "pile"].every((key) => now[key] === draft[key])) {
    session.verdict = answer;
    if (answer.failed?.length) session.refused = answer.failed;
    if (sent.length && !answer.refused && answer.text !== draft.text) {
      session.steps = [...session.steps.slice(-MOST_STEPS), draft.text];
      [own().draft, asked[3]] = [{ ...now, text: answer.text }, { ...draft, text: answer.text }];
    }
  }
  [answered, underWay] = [JSON.stringify(asked), null];
  redraw();
}

export function followDeck() {
  pool.put({});
  shelf.put({ saves: shelfSaves });
  if (!underWay && isJudging()) underWay = judge();
  if (shelfSeen !== shelf.answer && !session.saving) {
    shelfSeen = shelf.answer;
    followFile();
  }
}

// A list that has no changes here follows its file.
async function followFile() {
  const { draft } = own();
  if (!draft.file || isChanged()) return;
  const now = await ask("/decks/list", { key: draft.file });
  if (own().draft === draft && !now.refused && Object.keys(now).some((key) => now[key] !== draft[key])) load(now);
}

function load(draft, saved = draft) {
  [clicks, session.steps, session.refused] = [[], [], null];
  set({ draft: { ...NEW, ...draft }, saved: { ...NEW, ...saved } });
}

async function mayLeave() {
  while (underWay) await underWay;
  const name = own().draft.name || session.verdict?.name || "this deck";
  if (!isChanged() || !(own().draft.text.trim() || own().draft.file)) return true;
  const choices = { save: "Save them", discard: "Discard them" };
  const choice = await confirm({ title: "Save your changes first?", text: `Your changes to ${name} are not saved.`, choices });
  return choice === "discard" || (choice === "save" && (await save()));
}

// Starts a deck that is not in the game yet.
export async function start(draft = {}, more = {}) {
  if (!(await mayLeave())) return;
  Object.assign(session, { verdict: null, done: "" });
  Object.assign(own(), { tab: "build", into: "", ...more });
  load(draft, {});
}

export async function open(key) {
  if (!(await mayLeave())) return;
  const draft = await ask("/decks/list", { key });
  Object.assign(session, { done: "", refused: draft.refused });
  Object.assign(own(), { tab: "build", into: "" });
  if (draft.refused) redraw();
  else load(draft);
}

export async function write(path, body) {
  Object.assign(session, { saving: true, refused: null, done: "" });
  redraw();
  const answer = await post(path, body);
  Object.assign(session, { saving: false, refused: answer?.refused });
  shelfSaves += 1;
  redraw();
  return answer?.refused ? null : answer;
}

export async function save(copy = false) {
  while (underWay) await underWay;
  const { draft, saved } = own();
  const name = copy && draft.name === saved.name ? `${draft.name || session.verdict.name} (copy)` : draft.name;
  const answer = await write("/decks/save", { draft: { ...draft, name, printed: draft.printed && !copy }, copy });
  if (!answer) return false;
  session.done = `Saved as ${answer.file}`;
  // Clicks made during a slow save stay, as changes to the saved list.
  const later = own().draft.text === draft.text ? {} : { text: own().draft.text };
  set({ draft: { ...NEW, ...answer, ...later }, saved: { ...NEW, ...answer } });
  return true;
}

// Deletes the list, or sets it aside as a draft.
export async function putAway(how) {
  const answer = await write(`/decks/${how}`, { draft: own().draft });
  if (answer) load(answer);
}

addEventListener("beforeunload", (event) => {
  if (ui.game === game.state?.game && (own().rules || (isChanged() && own().draft.text.trim()))) event.preventDefault();
});
