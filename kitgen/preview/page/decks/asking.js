// Requests that kitgen may answer with a question, and the dialog in which the designer answers it.
import { byId, h } from "../dom.js";
import { ask } from "../server.js";
import { redraw } from "../store.js";
import { capital } from "../words.js";

let open = null;

// Shows `content` until a choice is made, and gives that choice; or null, if it was closed.
export const popUp = (label, content, choices = {}) => new Promise((resolve) => {
  open = { label, content, choices, resolve };
  redraw();
  byId("deck-dialog").returnValue = "";
  byId("deck-dialog").showModal();
});

export const confirm = ({ title, text, choices }) => popUp(title, () => [h("h2", null, title), h("p", null, text)], choices);

function closed({ target }) {
  if (target.open) return; // The next question has come already.
  const asked = open;
  open = null;
  redraw();
  asked?.resolve(target.returnValue || null);
}

export function dialog() {
  const close = (choice) => byId("deck-dialog").close(choice);
  const choices = Object.entries(open?.choices ?? {});
  const onclick = ({ target, currentTarget }) => target === currentTarget && close("");
  return h("dialog", { id: "deck-dialog", "aria-label": open?.label, onclose: closed, onclick }, open && h("div", null,
    open.content(),
    h("div", { class: "buttons" },
      choices.map(([choice, label], index) => h("button", { key: choice, class: !index && "primary", onclick: () => close(choice) }, label)),
      h("button", { key: "cancel", autofocus: true, onclick: () => close("") }, choices.length ? "Cancel" : "Close"))));
}

// kitgen's answer once it has no more questions; or null, if the designer cancels.
export async function post(path, body) {
  const answers = {};
  for (;;) {
    const answer = await ask(path, {}, JSON.stringify({ ...body, answers }));
    if (!answer.question) return answer;
    answers[answer.question.name] = await confirm(answer.question);
    if (!answers[answer.question.name]) return null;
  }
}

export const sentence = (text) => capital(text) + (/[.?!]$/.test(text) ? "" : ".");

export const refusal = (problems) => problems?.length && h("div", { class: "refusal", role: "alert" }, problems.map((problem) =>
  h("p", null, sentence(problem.message), problem.hint && h("small", null, sentence(problem.hint)),
    problem.related?.map((other) => h("small", null, other.message)))));
