// The last games of the log, as kitgen reads them.
import { h } from "../dom.js";
import { message } from "../messages.js";
import { choose } from "../store.js";
import { counted, joined } from "../words.js";

function nameOf({ person, deck, role, score }, index) {
  const [name = `Player ${index + 1}`, ...more] = [person, deck, role].filter(Boolean);
  const rest = [...more, ...(score === null ? [] : [counted(score, "point")])];
  return rest.length ? `${name} (${rest.join(", ")})` : name;
}

function played({ seats, winners, is_together, date, version, minutes, note }) {
  const names = (won) => seats.map(nameOf).filter((_, index) => Boolean(winners?.includes(index)) === won).join(", ");
  const ending = is_together ? (winners.length ? "Won: " : "Lost: ") : winners ? "A draw: " : "";
  return h("li", null,
    h("p", null, winners?.length && !is_together ? [h("b", null, names(true)), names(false) ? ` beat ${names(false)}` : " won"] : [h("b", null, ending), names(true) || names(false)]),
    h("small", null, joined(date, version && `version ${version}`, minutes && `${Math.round(minutes)} min`)),
    note && h("small", { class: "note" }, note));
}

// `undo` takes back the first of them, if that can be done.
export const lastGames = ({ games, recent, problems = [] }, undo) => h("section", { id: "played", class: "sheet" },
  h("h3", null, "The last games ", games && h("span", { class: "count" }, `${games.toLocaleString("en")} logged`)),
  problems.slice(0, 5).map((problem) => message(problem)),
  recent.length ? h("ol", null, recent.map(played)) : h("p", { class: "quiet" }, "None is logged yet."),
  games && h("div", { class: "row" },
    h("button", { class: "link", onclick: () => choose({ view: "charts" }) }, "See the charts"),
    undo && h("button", { class: "link", onclick: undo }, "Take back the last entry")));
