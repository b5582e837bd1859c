// The choices for a print on paper.
import { h } from "../dom.js";
import { game, ui } from "../store.js";
import { capital } from "../words.js";
import { FLIPS, force, inkSaver, language, one, pick, several, someDecks, toggle, typed, wanted } from "./choices.js";
import { field, group, input, named } from "./controls.js";
import { calibration, moreChoices } from "./more.js";

const PART_NAMES = { kit: "Whole kit", decklists: "Deck lists", feedback: "Feedback form", changes: "What to swap" };
const BACKS = { auto: "Second faces", none: "No backs", duplex: "On the other side", fold: "Beside, to fold" };

export const partName = (part) => PART_NAMES[part] ?? capital(part);

export function printForm(hasRecord, problems) {
  const { parts, papers } = game.state.offer;
  const { changed, backs, pieces, own_paper } = typed();
  const some = (wanted().length && "some cards") || (pieces.length && !changed && "some pieces");
  return h("div", { class: "form sheet" },
    toggle("changed", "Only what changed", hasRecord ? "Cards, pieces and documents, with a list of what to swap." : "Once you have recorded a print.", !hasRecord && !changed),
    group("Parts", { disabled: changed || Boolean(some), class: "columns" }, several("only", Object.fromEntries(named(parts, partName)))),
    some && h("small", { class: "warning" }, `Only ${some} are chosen, under More choices.`),
    someDecks("printed"),
    field("print-blanks", "Blank cards", (props) =>
      input({ ...props, type: "number", min: 0, placeholder: "None", value: ui.print.blanks }, (blanks) => pick({ blanks }))),
    group("Printer", {},
      own_paper?.trim() ? h("small", { class: "warning" }, `The paper is ${own_paper}, under More choices.`) : one("paper", "Paper", named(papers, capital)),
      one("backs", "Backs", Object.entries(BACKS)),
      backs === "auto" && h("small", { key: "auto" }, "Only a back with a card's own words or art is printed, beside its front, to fold."),
      backs === "duplex" && one("flip", "Flip", FLIPS),
      language(),
      inkSaver(),
      toggle("slips", "Slips", "Cards 2 mm smaller, to slide into sleeves."),
      force(problems)),
    moreChoices(),
    calibration());
}
