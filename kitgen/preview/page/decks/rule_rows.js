// The controls of each kind of rule: sizes, a leader, copies, limits and bans.
import { h } from "../dom.js";
import { redraw } from "../store.js";
import { sectionName } from "./list.js";
import { pool } from "./session.js";

const MOST_SUGGESTED = 30;
const BLANK = { name: "", min: "", max: "", field: "", values: [], section: "", says: "" };

let typedBan = "";

const groups = () => pool.answer.groups;
// A rule may name a column by its own header or by its role.
const groupOf = (field) => groups().find((group) => group.field === field || group.role === field);
const typeGroup = () => groupOf("type") ?? groups().find((group) => !group.is_number);
const hasSeveral = (group) => pool.answer.cards.some((card) => card.values[groups().indexOf(group)]?.length > 1);
const same = (a, b) => a.toLowerCase() === b.toLowerCase();
const isSide = (row) => /^side/i.test(row.name);
const shown = (value) => value || "(blank)";

const number = (label, value, onchange) =>
  h("input", { type: "number", min: 0, max: 999999, placeholder: "any", "aria-label": label, value, oninput: ({ target }) => onchange(target.value) });

const range = (what, row, put) => h("span", { class: "range" },
  "at least ", number(`${what}: at least`, row.min, (min) => put({ min })), " at most ", number(`${what}: at most`, row.max, (max) => put({ max })));

const removal = (label, onclick) => h("button", { class: "step", "aria-label": label, title: label, onclick }, "×");

const menu = (label, prompt, values, oninput) => h("select", { key: label, class: "adding", "aria-label": label, value: "", oninput: ({ target }) => oninput(target.value.slice(1)) },
  h("option", { value: "" }, prompt), values.map((value) => h("option", { key: value, value: `=${value}` }, shown(value))));

const chips = (what, row, put) => row.values.map((value) =>
  h("span", { key: value, class: "chip" }, shown(value), removal(`${what}: remove ${shown(value)}`, () => put({ values: row.values.filter((other) => other !== value) }))));

// The values of a row's column, as chips and a menu that adds one.
function picker(what, row, put, none, more = []) {
  const group = row.field ? groupOf(row.field) : typeGroup();
  const left = [...(group?.values ?? []), ...more].filter((value) => !row.values.some((held) => same(held, value)));
  return h("span", { class: "chips" }, chips(what, row, put),
    left.length && menu(what, row.values.length ? "or…" : none, left, (value) => put({ field: row.field || group.field, values: [...row.values, value] })));
}

function fieldMenu(label, row, put, none) {
  const field = groupOf(row.field)?.field ?? row.field;
  return h("select", { "aria-label": label, value: field, oninput: ({ target }) => put({ field: target.value, values: [] }) },
    none && h("option", { value: "" }, none),
    field && !groupOf(field) && h("option", { key: field, value: field }, field),
    groups().map((group) => h("option", { key: group.field, value: group.field }, group.label)));
}

const notes = (what, row, put) => [
  row.words && h("small", { key: "words" }, `As saved: ${row.words}`),
  (row.says || row.hadWords) && h("label", { class: "own-words" }, "In your words",
    h("input", { "aria-label": `${what}: in your words`, placeholder: "Left blank, kitgen words it", value: row.says, oninput: ({ target }) => put({ says: target.value, hadWords: true }) })),
  row.shared && h("small", { key: "shared" }, "This number is one of your game's values, so cards and rules that show it will follow."),
];

export function ruleGroups({ rows, main }, change) {
  const putter = (row) => (changes) => change(rows.includes(row) ? rows.map((one) => (one === row ? { ...row, ...changes } : one)) : [...rows, { ...row, ...changes }]);
  const ofKind = (kind) => rows.filter((row) => row.kind === kind);
  const atLeastOne = (kind, usual) => (ofKind(kind).length ? ofKind(kind) : [{ ...BLANK, kind, ...usual }]);
  const drop = (row) => change(rows.filter((one) => one !== row && !(row.kind === "section" && one.section === row.name)));
  const sections = ofKind("section");
  const leaders = sections.filter((row) => row.name !== main && (row.max === "1" || rows.some((one) => one.section === row.name)));
  const rule = (key, ...children) => h("div", { key, class: "rule" }, children);

  function section(row) {
    const [what, put] = [sectionName(row.name), putter(row)];
    return rule(row.name,
      h("div", { class: "clause" }, h("b", null, what), range(what, row, put), row.name !== main && removal(`Remove ${what}`, () => drop(row))),
      row.field !== null && (row.field || typeGroup()) && h("div", { class: "clause" }, h("span", null, "It holds"), picker(`${what} holds`, row, put, "any card")),
      notes(what, row, put));
  }

  // The main deck and the sideboard then hold all other types, so that a leader has one place.
  function addLeader(type) {
    const { field, values } = typeGroup();
    const name = /s$|\W/.test(type) || sections.some((row) => same(row.name, type)) ? "leader" : type.toLowerCase();
    const without = (row) => (row.field === "" || groupOf(row.field) === typeGroup()
      ? { ...row, field: row.field || field, values: (row.values.length ? row.values : values).filter((value) => !same(value, type)) } : row);
    change([{ ...BLANK, kind: "section", name, min: "1", max: "1", field, values: [type] }, ...rows.map((row) => (row.kind === "section" && (row.name === main || isSide(row)) ? without(row) : row))]);
  }

  function match(row, index) {
    const put = putter(row);
    return rule(`match ${index}`,
      h("div", { class: "clause" }, h("span", null, `Cards must match the ${sectionName(row.section).toLowerCase()}'${row.section.endsWith("s") ? "" : "s"}`), fieldMenu("Cards must match the leader's", row, put, "nothing")),
      row.field && (row.way === "within" || hasSeveral(groupOf(row.field))) && h("div", { class: "clause" }, h("span", null, "A card with several"),
        h("select", { "aria-label": "A card with several values", value: row.way ?? "shares", oninput: ({ target }) => put({ way: target.value }) },
          h("option", { value: "shares" }, "must match in one"), h("option", { value: "within" }, "must match in all; one with none fits"))),
      row.field && h("div", { class: "clause" }, h("span", null, "Any deck may hold"), picker("Neutral cards", row, put, "no neutral cards", [""])),
      notes("Matching", row, put));
  }

  function copies(row, index) {
    const put = putter(row);
    return rule(`copies ${index}`,
      h("div", { class: "clause" }, h("span", null, "Of each card"), h("span", { class: "range" }, "at most ", number("Copies of each card: at most", row.max, (max) => put({ max })))),
      row.max && row.field !== null && (row.field || typeGroup()) && h("div", { class: "clause" }, h("span", null, "No limit for"), picker("No limit on copies for", row, put, "choose…")),
      notes("Copies", row, put));
  }

  function limit(row, index) {
    const [what, put] = [`Limit ${index + 1}`, putter(row)];
    return rule(what,
      h("div", { class: "clause" }, fieldMenu(`${what}: column`, row, put), picker(`${what}: cards`, row, put, "choose…"), range(what, row, put), removal(`Remove ${what.toLowerCase()}`, () => drop(row))),
      !(row.values.length && (row.min || row.max)) && h("small", null, "Choose the cards and give a number, or this limit is left out."),
      notes(what, row, put));
  }

  function banned(row, index) {
    const put = putter(row);
    const names = [...new Set(pool.answer.cards.map((card) => card.name))].filter((name) => !row.values.includes(name));
    const ban = (name) => {
      typedBan = "";
      put({ values: [...row.values, name] });
    };
    const oninput = ({ target }) => {
      typedBan = target.value;
      redraw();
    };
    const found = typedBan.trim() ? names.filter((name) => name.toLowerCase().includes(typedBan.trim().toLowerCase())) : names;
    return rule(`banned ${index}`,
      h("div", { class: "chips" }, chips("Banned", row, put),
        names.length > MOST_SUGGESTED && h("input", { type: "search", "aria-label": "Find a card to ban", placeholder: "Find a card to ban", value: typedBan, oninput }),
        names.length <= MOST_SUGGESTED && menu("Ban a card", "Ban a card…", names, ban)),
      names.length > MOST_SUGGESTED && typedBan.trim() && h("div", { class: "chips" },
        found.slice(0, MOST_SUGGESTED).map((name) => h("button", { key: name, onclick: () => ban(name) }, `Ban ${name}`)), !found.length && h("small", null, "No card has such a name.")),
      notes("Bans", row, put));
  }

  const held = sections.find((row) => row.name === main);
  const add = (label, row) => h("button", { key: label, class: "link", onclick: () => change([...rows, { ...BLANK, ...row }]) }, label);
  const fieldset = (legend, ...children) => h("fieldset", { key: legend }, h("legend", null, legend), children);
  return [
    fieldset("Deck size", sections.filter((row) => !leaders.includes(row)).map(section),
      !sections.some(isSide) && add("Add a sideboard", { kind: "section", name: "sideboard", max: "10", field: held?.field ?? "", values: held?.values ?? [] })),
    (leaders.length || typeGroup()) && fieldset("Leader", leaders.map(section),
      leaders.length ? atLeastOne("match", { section: leaders[0].name }).map(match) : [
        h("div", { class: "clause" }, h("span", null, "Type of the leader"), menu("Leader", "no leader", typeGroup().values, addLeader)), ofKind("match").map(match)]),
    fieldset("Copies", atLeastOne("copies").map(copies)),
    groups().length && fieldset("Limits by type", ofKind("limit").map(limit), add("Add a limit", { kind: "limit", field: (typeGroup() ?? groups()[0]).field })),
    fieldset("Banned cards", atLeastOne("banned", { field: "name" }).map(banned)),
  ];
}
