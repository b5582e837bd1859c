// "I have printed these": the PDFs that were opened, and the requests that record one, dismiss one or undo.
import { byId, h } from "../dom.js";
import { message } from "../messages.js";
import { ask } from "../server.js";
import { game, redraw } from "../store.js";
import { capital, joined, languageName } from "../words.js";

let outcome = null;
let underWay = false;

// The second click of a double click would land on the row that has moved up under the pointer.
const sending = (path, query) => async (event) => {
  if (underWay || event.detail > 1) return;
  underWay = true;
  const after = Date.now() / 1000;
  outcome = { ...(await ask(path, query, "")), after };
  underWay = false;
  redraw();
  byId("recorded")?.focus({ preventScroll: true });
};

function when(seconds) {
  const time = new Date(seconds * 1000);
  const day = time.toDateString() !== new Date().toDateString() && time.toLocaleDateString([], { dateStyle: "medium" });
  return `${day ? `on ${day} ` : ""}at ${time.toLocaleTimeString([], { timeStyle: "medium" })}`;
}

function row(pdf) {
  const held = pdf.part === "changes" ? "what to take out or move" : pdf.held;
  const about = joined(capital(held), pdf.is_update && "only what changed", pdf.decks, pdf.lang && languageName(pdf.lang));
  const described = { "aria-describedby": `opened-${pdf.name}` };
  return h("li", { key: pdf.name },
    h("span", { id: `opened-${pdf.name}` }, h("b", null, `${pdf.part}.pdf`), `, opened ${when(pdf.time)}`, h("small", null, about)),
    h("button", { ...described, class: "record", onclick: sending("/printed", { pdf: pdf.name }) },
      pdf.part === "changes" ? "I have done this" : "I have printed these"),
    h("button", { ...described, class: "plain", onclick: sending("/dismiss", { pdf: pdf.name }) }, "Dismiss"));
}

// `refusal` says why this game can keep no record. `undo` names the last recording of the edition `lang`.
export function recording({ refusal, undo }, lang) {
  const { opened, has_swap_list } = game.state;
  const told = opened.some((pdf) => pdf.time > outcome?.after) ? null : outcome;
  const last = told?.undo && !undo ? { lang: told.lang, recording: told.undo } : undo && { lang, recording: undo };
  const advice = opened.length
    ? "When a PDF is on paper, say so. It is recorded as you opened it, whatever you have saved since."
    : "Open a PDF and print it. Then record it here, and next time you can print only what changed.";
  return h("section", { id: "recording", class: "sheet" },
    h("div", { class: "top" },
      h("h3", null, "Print record"),
      last && h("button", { class: "plain", onclick: sending("/undo", last) }, "Undo the last recording")),
    !(told?.file && !opened.length) && h("small", null, refusal ? `${capital(refusal.message)}. ${capital(refusal.hint ?? "")}` : advice),
    opened.length && h("ul", null, opened.map(row)),
    has_swap_list && h("p", null, h("a", { href: "/last/changes.pdf", target: "_blank" }, "What to swap in the last update that you opened")),
    h("div", { id: "recorded", role: "status", tabindex: -1 },
      told?.refused?.map((problem) => message(problem)),
      told?.undone && h("p", { class: "good" }, `The last recording in ${told.undone} is taken back: ${told.held}.`),
      told?.file && h("p", { class: "good" }, `Recorded in ${told.file}: ${told.held}.`)));
}
