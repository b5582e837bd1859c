// The form of a format's common rules, with what they would mean for the game's decks.
import { h } from "../dom.js";
import { standingQuestion } from "../server.js";
import { redraw } from "../store.js";
import { confirm, popUp, post, refusal, sentence } from "./asking.js";
import { ruleGroups } from "./rule_rows.js";
import { own, set } from "./session.js";

const stored = standingQuestion("/decks/rules");
const outcome = standingQuestion("/decks/rules/try");
const saving = { busy: false, refused: null, done: false };

// While there are changes, they are kept with the form as it was when they began.
const form = () => own().rules ?? stored.answer;

export function followRules() {
  stored.put({ format: own().rulesOf ?? "" });
  if (form()?.rows) outcome.put({}, JSON.stringify({ format: form().format, rows: form().rows }));
}

function change(rows) {
  Object.assign(saving, { refused: null, done: false });
  set({ rules: { ...form(), rows } });
}

async function send(more = {}) {
  const { format, stamp, rows } = form();
  Object.assign(saving, { busy: true, refused: null });
  redraw();
  const answer = await post("/decks/rules", { format, stamp, rows, ...more });
  Object.assign(saving, { busy: false, refused: answer?.refused, done: Boolean(answer?.rows) });
  if (answer?.rows) {
    stored.answer = answer;
    Object.assign(own(), { rules: null, rulesOf: answer.format });
  }
  redraw();
}

async function mayLeave() {
  const question = { title: "Discard your changes?", text: "Your changes to these rules are not saved.", choices: { discard: "Discard them" } };
  return !own().rules || confirm(question);
}

async function newFormat() {
  let name = "";
  const onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // Or it would press the button that gets the focus back.
    event.target.closest("dialog").close("add");
  };
  const content = () => [
    h("h2", null, "A new format"),
    h("p", null, `It follows the rules of ${form().format}, but for those that you change in it.`),
    h("label", { class: "field" }, "Name", h("input", { autofocus: true, maxlength: 60, oninput: ({ target }) => (name = target.value), onkeydown })),
  ];
  if ((await mayLeave()) && (await popUp("A new format", content, { add: "Add the format" }))) send({ new: name });
}

function heading({ format, formats, parents, heirs }) {
  const oninput = async ({ target }) => {
    const rulesOf = target.value;
    set((await mayLeave()) ? { rules: null, rulesOf } : {});
  };
  return h("div", { class: "rules-heading" },
    h("h2", null, "What makes a deck legal"),
    formats.length > 1 && h("label", null, "in ", h("select", { "aria-label": "Format", value: format, oninput }, formats.map((name) => h("option", { key: name, value: name }, name)))),
    formats.length && h("button", { class: "link", onclick: newFormat }, "New format"),
    parents.length && h("small", { key: "parents" }, `It follows ${parents[0]}. What you change here holds for ${format}, and not for ${parents[0]}.`),
    heirs.length && h("small", { key: "heirs" }, `Changes also reach ${heirs.join(", ")}.`));
}

const others = (rules) => rules.length && h("fieldset", null,
  h("legend", null, "Other rules"),
  h("small", null, "This form cannot change these. They stay as they are."),
  h("ul", { class: "sentences" }, rules.map(({ words, advice }) => h("li", null, words, advice && h("span", { class: "quiet" }, " (only advice)")))));

function result() {
  const { sentences = [], decks = [], problems = [], refused } = outcome.answer ?? {};
  const illegal = decks.filter((deck) => !deck.legal);
  return h("section", { id: "rules-result", class: "sheet", "aria-label": "With these rules" },
    h("div", { class: "deck-body" },
      h("h3", null, "The rules in words"),
      h("ul", { class: "sentences" }, sentences.map((text) => h("li", null, text))),
      refusal(refused ?? problems),
      decks.length && h("h3", null, "Your decks"),
      h("ul", { "aria-label": "Your decks with these rules" }, [...illegal, ...decks.filter((deck) => deck.legal)].map(({ name, legal, why }) =>
        h("li", null, `${name}: `, h("b", { class: legal ? "good" : "error" }, legal ? "legal" : "not legal"), why.map((problem) => h("small", null, sentence(problem.plain)))))),
      illegal.length && h("p", { class: "warning" }, "The kit does not print while one of your decks is not legal.")),
    h("div", { class: "deck-saving" },
      refusal(saving.refused),
      h("div", { class: "buttons" },
        h("button", { class: "primary", disabled: !own().rules || saving.busy, onclick: () => send() }, "Save rules"),
        h("button", { disabled: !own().rules || saving.busy, onclick: () => Object.assign(saving, { refused: null }) && set({ rules: null }) }, "Discard changes")),
      h("small", { role: "status", id: "rules-saved" }, saving.busy ? "Saving…" : own().rules ? "Not saved yet" : saving.done && "Saved")));
}

export function rulesPanel() {
  if (!form()?.rows) return h("div", { class: "sheet notice", "aria-busy": String(!form()) }, refusal(form()?.refused) || "Reading the rules…");
  return h("div", { id: "rules", class: "beside" },
    h("div", { class: "sheet form" }, heading(form()), ruleGroups(form(), change), others(form().others)),
    result());
}
