// A row for each player of the game that is being logged.
import { h } from "../dom.js";
import { box, input, menu, named } from "./controls.js";

const COLUMNS = {
  people: { key: "person", title: "Name", add: "Add names" },
  decks: { key: "deck", title: "Deck", add: "Add decks" },
  roles: { key: "role", title: "Role", add: "Add roles" },
  scores: { key: "score", title: "Score", add: "Add scores" },
};
// A value that no deck can have, since kitgen trims its cells.
const ANOTHER = " ";

// `now` is the draft, and `set` changes it.
export function seats(form, now, set) {
  const titleOf = (kind) => (kind === "decks" && !form.names_decks ? "Name or deck" : COLUMNS[kind].title);
  const asksWinners = form.results.includes("seats") && now.seats.length > 1;
  const change = (index, changed) => set({ seats: now.seats.with(index, { ...now.seats[index], ...changed }) });

  function cell(kind, seat, index) {
    const { key } = COLUMNS[kind];
    const props = { id: `log-${key}-${index}`, "aria-label": `${titleOf(kind)} of player ${index + 1}`, value: seat[key] ?? "" };
    if (kind === "decks" && form.names_decks && form.decks.length && !seat.is_guest && (!seat.deck || form.decks.includes(seat.deck))) {
      return menu(props, [["", "Not known"], ...named(form.decks), [ANOTHER, "Another deck…"]],
        (deck) => change(index, deck === ANOTHER ? { deck: "", is_guest: true } : { deck }));
    }
    const more = kind === "scores" ? { type: "number", step: "any" } : { maxlength: 100, suggestions: form[kind] };
    return input({ ...props, ...more, placeholder: titleOf(kind) }, (value) => change(index, { [key]: value }));
  }

  function remove(index) {
    const moved = (seat) => seat - (seat > index);
    const first = now.first === index || now.first === null ? (form.needs_first ? 0 : null) : moved(now.first);
    set({ seats: now.seats.toSpliced(index, 1), winners: now.winners.filter((seat) => seat !== index).map(moved), first });
  }

  const flip = (index) => set({ result: "", winners: now.winners.includes(index) ? now.winners.filter((seat) => seat !== index) : [...now.winners, index] });
  const row = (seat, index) => h("li", { key: index },
    h("b", { "aria-hidden": "true" }, String(index + 1)),
    h("div", { class: "cells" }, now.kinds.length ? now.kinds.map((kind) => h("span", { key: kind, class: kind }, cell(kind, seat, index))) : `Player ${index + 1}`),
    asksWinners && box("Won", { "aria-label": `Player ${index + 1} won`, checked: now.winners.includes(index), onchange: () => flip(index) }),
    form.most && now.seats.length > 1 && h("button", { class: "link", "aria-label": `Remove player ${index + 1}`, title: "Remove", onclick: () => remove(index) }, "×"));
  return [
    h("ol", { class: "seats" }, now.seats.map(row)),
    h("div", { class: "row" },
      now.seats.length < form.most && h("button", { class: "link", key: "player", onclick: () => set({ seats: [...now.seats, {}] }) }, "Add a player"),
      form.room.filter((kind) => !now.kinds.includes(kind)).map((kind) =>
        h("button", { class: "link", key: kind, onclick: () => set({ more: [...now.more, kind] }) }, COLUMNS[kind].add))),
  ];
}
