// What Start's parts share: signs, the dialog, and the word on what is under way or was refused.
import { byId, h } from "../dom.js";
import { game } from "../store.js";
import { capital } from "../words.js";
import { change, start } from "./session.js";

const box = (x, y, width, height, rx = 2) => h("rect", { x, y, width, height, rx });
const line = (points) => h("polygon", { points });
const SIGNS = {
  folder: [line("3,5 9.5,5 11.5,8 21,8 21,19 3,19")],
  game: [line("3,7.5 9,5.6 9,19 6.6,19.6"), box(9, 3.5, 11.5, 16.5)],
  spreadsheet: [box(3.5, 4.5, 17, 15), line("3.5,9.5 20.5,9.5"), line("3.5,14.5 20.5,14.5"), line("9.5,4.5 9.5,19.5")],
  rulebook: [box(5, 3.5, 14, 17), line("8.5,8 15.5,8"), line("8.5,12 15.5,12"), line("8.5,16 12.5,16")],
  drive: [box(3, 8, 18, 9), line("16,12.5 17.5,12.5")],
  link: [box(2.5, 8.5, 11, 7, 3.5), box(10.5, 8.5, 11, 7, 3.5)],
};

export const sign = (kind) => h("svg", { class: `start-sign is-${kind}`, viewBox: "0 0 24 24", "aria-hidden": "true" }, SIGNS[kind] ?? SIGNS.rulebook);

export const refusal = (problems) => problems?.map((problem) => h("p", { class: "start-refusal", role: "alert" },
  h("strong", null, `${problem.message.startsWith("kitgen") ? problem.message : capital(problem.message)}.`), problem.hint && ` ${capital(problem.hint)}.`));

export function outcome() {
  return start.busy
    ? h("p", { class: "start-busy", role: "status" }, `${start.busy}…`, h("progress", { "aria-label": "Progress" }),
      game.doing && h("small", null, game.doing))
    : refusal(start.refused);
}

// `name` is the key of `start` that holds it open.
export function dialog(name, title, ...children) {
  const id = `start-${name}`;
  const close = () => change({ [name]: null, refused: null });
  queueMicrotask(() => byId(id)?.open === false && start[name] && byId(id).showModal());
  return h("dialog", { id, class: "start-dialog", "aria-labelledby": `${id}-title`, onclose: close },
    h("h2", { id: `${id}-title` }, title), children);
}

export const cancel = () => h("button", { type: "button", onclick: (event) => event.target.closest("dialog").close() }, "Cancel");
