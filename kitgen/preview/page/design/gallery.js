// The designs to start from, each drawn with the designer's own cards.
import { h } from "../dom.js";
import { picture } from "../pictures.js";
import { standingQuestion } from "../server.js";
import { change, design, edit } from "./session.js";

const designs = standingQuestion("/design/gallery");

const offer = (name, title, description, inside) =>
  h("button", { key: name, class: "offer", disabled: design.waiting > 0, onclick: () => edit({ do: "start", design: name }, () => change({ again: false })) },
    h("span", { class: "fan" }, inside), h("strong", null, title), h("small", null, description));

export function gallery() {
  designs.put({ layout: design.view.layout });
  const isAgain = Boolean(design.view.root);
  return h("div", { id: "designs" },
    h("h2", null, "Start from a design"),
    h("p", { class: "quiet" }, isAgain
      ? ["It replaces the design of these cards, and a back that you have not changed. You can undo that. ", h("button", { onclick: () => change({ again: false }) }, "Keep my design")]
      : "Each is drawn with your own cards. Pick one, and then change anything."),
    h("div", { class: "offers", "aria-busy": String(!designs.answer) },
      offer("", "Empty card", "Drag your columns onto it.", h("span", { class: "blank" }, "+")),
      designs.answer?.designs?.map(({ name, title, description, keys }) =>
        offer(name, title, description, keys.map((key) => picture(`/design/image/${key}`, 170, ""))))));
}
