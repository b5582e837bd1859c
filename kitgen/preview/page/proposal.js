// The proposal for a game whose card files leave doubts, with the button that uses it.
import { h } from "./dom.js";
import { message } from "./messages.js";
import { ask } from "./server.js";
import { game, redraw } from "./store.js";
import { capital, counted } from "./words.js";

let refusal = null;

async function use() {
  const { generation } = game.state;
  const { refused } = await ask("/proposal", { generation }, "");
  refusal = refused && { generation, refused };
  redraw();
}

const row = (table) => table.copies === null
  ? h("tr", { class: "quiet" }, h("th", { scope: "row" }, table.title), h("td", null, "–"), h("td", null),
    h("td", null, "The whole sheet"))
  : h("tr", null, h("th", { scope: "row" }, table.title), h("td", null, table.holds === "card" ? table.copies.toLocaleString("en") : counted(table.copies, table.holds)),
    h("td", null, table.columns, h("small", null, table.names)), h("td", null, capital(table.left_out)));

export function proposalPanel() {
  const { proposal, generation } = game.state;
  return proposal && h("section", { id: "proposal", class: "sheet", "aria-labelledby": "question" },
    h("h2", { id: "question" }, "Is this how to read your cards?"),
    h("table", null,
      h("thead", null, h("tr", null, ["From", "Cards", "Printed", "Left out"].map((name) => h("th", { scope: "col" }, name)))),
      h("tbody", null, proposal.tables.map(row))),
    h("p", null, h("strong", null, `${proposal.in_all} in all.`), proposal.also.map((does) => ` It ${does}.`)),
    proposal.for_now
      ? h("p", null, "To save an answer, start the preview again without choosing sheets.")
      : h("p", { class: "answer" },
        h("button", { id: "use-proposal", class: "primary", disabled: !game.online, onclick: use }, "Use this"),
        h("small", null, `This is saved in ${proposal.file}, and your card file stays as it is.`)),
    refusal?.generation === generation && refusal.refused.map((problem) => message(problem)));
}
