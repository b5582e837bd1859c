// "I have printed these": the PDFs that were opened, and the request that adds one to the print record.
import { byId, h } from "./dom.js";
import { message } from "./messages.js";
import { ask } from "./server.js";
import { game, redraw } from "./store.js";
import { capital, counted, joined, languageName } from "./words.js";

let outcome = null;
let underWay = false;

async function record(pdf) {
  if (underWay) return;
  underWay = true;
  const answer = await ask("/printed", { pdf: pdf.name }, "");
  [outcome, underWay] = [{ ...answer, after: Math.max(...game.state.opened.map(({ time }) => time), pdf.time) }, false];
  redraw();
  byId("recorded")?.focus({ preventScroll: true });
}

function row(pdf) {
  const time = new Date(pdf.time * 1000).toLocaleTimeString([], { timeStyle: "medium" });
  const about = joined(counted(pdf.copies, "card"), pdf.is_update && "only what changed", pdf.decks?.join(", "), pdf.lang && languageName(pdf.lang));
  return h("li", { key: pdf.name },
    h("span", { id: `opened-${pdf.name}` }, h("b", null, `${pdf.part}.pdf`), `, opened at ${time}`, h("small", null, about)),
    h("button", { "aria-describedby": `opened-${pdf.name}`, onclick: () => record(pdf) }, "I have printed these"));
}

// `refusal` says why this game can keep no record.
export function recording(refusal) {
  const { opened } = game.state;
  const told = opened.some((pdf) => pdf.time > outcome?.after) ? null : outcome;
  const advice = opened.length
    ? "When the cards are on paper, say so. They are recorded as they were in the PDF, whatever you have saved since."
    : "Open a PDF with cards and print it. Then record it here, and next time you can print only what changed.";
  return h("section", { id: "recording", class: "sheet" },
    h("h3", null, "Print record"),
    !(told?.file && !opened.length) && h("small", null, refusal ? `${capital(refusal.message)}. ${capital(refusal.hint ?? "")}` : advice),
    opened.length && h("ul", null, opened.map(row)),
    h("div", { id: "recorded", role: "status", tabindex: -1 },
      told?.refused?.map((problem) => message(problem)),
      told?.file && h("p", { class: "good" }, `Recorded in ${told.file}: ${counted(told.copies, "card")} on paper.`)));
}
