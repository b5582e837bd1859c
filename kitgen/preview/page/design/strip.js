// The strip of the hardest cards, and the problems that any of the cards have.
import { h } from "../dom.js";
import { picture } from "../pictures.js";
import { choose, game } from "../store.js";
import { capital, counted } from "../words.js";
import { design, nodeOf, select, show } from "./session.js";
import { sign, signButton } from "./signs.js";

const showSample = (sample) => show({ layout: design.view.layout, sample });

export function strip() {
  const { sample, samples, name } = design.view;
  const troubleOf = (index) => design.strip.problems.find((problem) => problem.cards.some(([one]) => one === index));
  return samples > 1 && h("nav", { id: "strip", "aria-label": "The hardest cards" },
    h("div", { class: "stepper", title: name },
      signButton("previous", "Previous card", () => showSample((sample + samples - 1) % samples)),
      h("span", null, `${sample + 1}/${samples}`),
      signButton("next", "Next card", () => showSample((sample + 1) % samples))),
    design.strip?.samples.map(({ index, name, why, key, width, height }) =>
      h("button", { key: index, class: "sample", title: [name, ...why].join(" · "), "aria-current": index === sample && "true", "--ratio": width / height, onclick: () => showSample(index) },
        picture(`/design/image/${key}`, 90, name), h("small", null, why[0] ?? name),
        troubleOf(index) && h("span", { class: `flag ${troubleOf(index).level}` }, sign("problem")))));
}

// Those of some elements, or all of them.
export function troubleList(ids) {
  const problems = (design.strip?.problems ?? []).filter((problem) => nodeOf(problem.id) && (!ids || ids.includes(problem.id)));
  const elsewhere = !ids && !problems.length && !game.behind && game.state.problems.filter((problem) => problem.level === "error").length;
  return [
    problems.map(({ id, level, message, hint, cards, count }) => h("div", { class: `note ${level}` },
      h("p", null, `${capital(message)}.`),
      hint && h("small", null, capital(hint)),
      h("div", { class: "cards" },
        !ids && id !== "0" && h("button", { class: "chip", onclick: () => select([id]) }, `Select ${nodeOf(id).label}`),
        cards.map(([index, name]) => h("button", { key: index, class: "chip", "aria-pressed": String(index === design.view.sample), onclick: () => showSample(index) }, name)),
        cards.length > 0 && count > cards.length && h("small", null, `and ${count - cards.length} more`)))),
    elsewhere > 0 && h("div", { class: "note error" }, h("p", null, `The game has ${counted(elsewhere, "error")} elsewhere.`),
      h("button", { onclick: () => choose({ view: "kit" }) }, "Show in the kit")),
  ];
}
