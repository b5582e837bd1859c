// What the Data view knows, and how a choice reaches kitgen.
import { ask, standingQuestion } from "../server.js";
import { game, redraw } from "../store.js";

export const sheet = standingQuestion("/data/view");
export const card = standingQuestion("/data/card");
// `sent` has the choices that are on their way, so that a control does not jump back meanwhile.
export const data = { tab: "", first: 0, search: "", row: 0, refused: null, sent: new Map(), typing: null };

let queue = Promise.resolve();
let run = null;

const where = () => ({ tab: data.tab, first: data.first, search: data.search });

export function look(changes) {
  Object.assign(data, changes);
  redraw();
}

export const openTab = (tab) => look({ tab, first: 0, search: "", row: 0 });

export function followData() {
  if (run !== game.state.run) {
    run = game.state.run;
    Object.assign(data, { tab: "", first: 0, search: "", row: 0, refused: null });
    sheet.answer = card.answer = null;
  }
  sheet.put(where());
  if (sheet.answer?.tab) card.put({ tab: sheet.answer.tab.id, row: data.row, stamp: sheet.answer.stamp });
}

// One after another, since each builds on the one before.
export function send(path, query = {}) {
  queue = queue.then(async () => {
    const answer = await ask(`/data/${path}`, { ...where(), ...query }, "");
    if (!answer.refused) sheet.answer = answer;
    if (data.sent.get(query.control) === query.value) data.sent.delete(query.control);
    look({ refused: answer.refused });
  });
}

export function put(control, value) {
  // The view must not move to another tab because this one has been unticked.
  data.tab = sheet.answer.tab?.id ?? "";
  data.sent.set(control.id, value);
  send("choose", { control: control.id, value });
  look({ typing: null });
}

export const shown = (control) => (data.sent.has(control.id) ? data.sent.get(control.id) : control.value);
