// The links beside the gallery: sections, decks and PDFs.
import { h } from "./dom.js";
import { anchorOf, goToDeck, goToSection } from "./gallery.js";
import { game } from "./store.js";
import { whyNotYet } from "./words.js";

const ROW = matchMedia("(max-width: 1040px)");

function sectionLink([title, tiles]) {
  const onclick = (event) => {
    event.preventDefault();
    goToSection(title);
  };
  return tiles.length && h("a", { key: title, href: `#${anchorOf(title)}`, "data-count": tiles.length, onclick },
    title, (game.state.record?.pulled[title] || tiles.some((tile) => tile.change)) && h("i", { class: "dot", role: "img", "aria-label": "has changes", title: "Changed since the last print" }));
}

function deckLink(deck) {
  const [level, verdict] = !deck.checked ? ["unchecked", "not checked"] : deck.legal ? ["good", "legal"] : ["error", "not legal"];
  const text = [`${deck.name}: `, h("span", { class: level }, verdict)];
  const isPrinted = game.state.sections.Cards?.some((card) => card.deck === deck.name);
  return h("li", { key: deck.name, title: deck.summary },
    isPrinted ? h("button", { onclick: () => goToDeck(deck.name) }, text) : h("span", null, text));
}

function decksInShort(decks) {
  const illegal = decks.filter((deck) => deck.checked && !deck.legal).length;
  if (illegal) return h("span", { class: "error" }, `${illegal} not legal`);
  if (decks.some((deck) => !deck.checked)) return h("span", { class: "unchecked" }, "not checked");
  return decks.length ? h("span", { class: "good" }, "legal") : h("span", { class: "unchecked" }, "none");
}

// Where the sidebar is one row, a list drops down from it.
const group = (title, inShort, list) => (ROW.matches
  ? h("details", { class: "menu", key: title }, h("summary", null, title, inShort && [": ", inShort]), list)
  : [h("h2", null, title), list]);

export function sidebar() {
  const { sections, decks, pdfs, offer } = game.state;
  return h("aside", null,
    h("nav", { id: "contents", "aria-label": "Sections" }, Object.entries(sections).map(sectionLink)),
    group("Decks", decksInShort(decks),
      h("ul", { id: "decks" }, decks.map(deckLink), !decks.length && h("li", { class: "quiet" }, offer ? "None yet." : "Not read yet."))),
    group("PDFs", null, h("nav", { id: "pdfs", "aria-label": "PDFs" },
      game.online && pdfs.map((part) => h("a", { key: part, href: `/pdf/${part}.pdf`, target: "_blank" }, `${part}.pdf`)),
      !(game.online && pdfs.length) && h("span", { class: "quiet" }, game.online ? whyNotYet(game.state) : "Start the preview first."))));
}

const openMenu = () => document.querySelector("aside .menu[open]");
addEventListener("click", ({ target }) => target.closest("summary")?.parentNode !== openMenu() && openMenu()?.removeAttribute("open"));
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  openMenu()?.firstChild.focus();
  openMenu()?.removeAttribute("open");
});
