// What the Data view knows, and how a choice reaches kitgen.
import { ask, standingQuestion } from "../server.js";
import { redraw } from "../store.js";

export const sheet = standingQuestion("/data/view");
export const card = standingQuestion("/data/card");
// `sent` has the choices that are on their way, so that a control does not jump back meanwhile.
export const data = { tab: "", first: 0, search: "", row: 0, refused: null, sent: new Map(), typing: null, underWay: 0 };

let queue = Promise.resolve();
let choices = 0;

const where = () => ({ tab: data.tab, first: data.first, search: data.search });

export function look(changes) {
  Object.assign(data, changes);
  redraw();
}

export const openTab = (tab) => look({ tab, first: 0, search: "", row: 0 });

export function followData() {
  sheet.put(where());
  if (sheet.answer?.tab) card.put({ tab: sheet.answer.tab.id, row: data.row, stamp: sheet.answer.stamp });
}

// One after another, since each builds on the one before. `query` is asked when its turn has come.
export function send(path, query = () => ({})) {
  data.underWay += 1;
  queue = queue.then(async () => {
    const asked = query();
    const answer = asked ? await ask(`/data/${path}`, { ...where(), ...asked }, "") : {};
    data.underWay -= 1;
    if (answer.stamp) sheet.answer = answer;
    if (answer.refused) data.refused = answer.refused;
    // The views of the choices before a refused one may have been spared.
    if (answer.refused && !data.underWay) sheet.answer = await ask("/data/view", where());
    if (!data.underWay) data.sent.clear();
    redraw();
  });
  look({ refused: null, typing: null });
}

export function put(control, value) {
  // The view must not move to another tab because this one has been unticked.
  data.tab = sheet.answer.tab?.id ?? "";
  data.sent.set(control.id, value);
  const number = ++choices;
  send("choose", () => ({ control: control.id, value, more: number < choices }));
}

// Choices that are still on their way count too, unless they raise a question that the designer has not seen.
export function accept() {
  const seen = sheet.answer.questions.length;
  send("accept", () => sheet.answer.questions?.length <= seen && !data.refused && { stamp: sheet.answer.stamp });
}

export const shown = (control) => (data.sent.has(control.id) ? data.sent.get(control.id) : control.value);
