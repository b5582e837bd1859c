// Says in the other views that kitgen waits for an answer, and leads to its questions.
import { h } from "./dom.js";
import { choose, game } from "./store.js";

export const proposalPanel = () => game.state.proposal && !game.behind && h("section", { id: "proposal", class: "sheet" },
  h("p", null, h("strong", null, "kitgen is not sure how to read your cards."), " Nothing is printed until you have answered."),
  h("button", { class: "primary", onclick: () => choose({ view: "data" }) }, "See the questions"));
