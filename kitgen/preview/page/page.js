// Starts the page, and draws all of it again whenever the game or a choice changes.
import { followCloseup, showCloseup } from "./closeup.js";
import { deckPanel, judgeDeck } from "./deck.js";
import { byId, render } from "./dom.js";
import { gallery, keepFocus, shownTiles } from "./gallery.js";
import { header } from "./header.js";
import { loadPictures } from "./pictures.js";
import { planPrint, printPanel, sheets } from "./print.js";
import { showProblems } from "./problems.js";
import { follow } from "./server.js";
import { sidebar } from "./sidebar.js";
import { game, onChange, restoreScroll, ui } from "./store.js";

const VIEWS = { kit: () => [sidebar(), gallery()], deck: () => [deckPanel()], print: () => [printPanel()] };

function draw() {
  const { state } = game;
  if (!state) return;
  if (ui.view === "print") planPrint();
  if (ui.view === "deck") judgeDeck();
  document.title = `${state.title} · kitgen preview`;
  document.body.classList.toggle("stale", state.stale);
  render(document.querySelector("header"), header());
  keepFocus(() => render(byId("view"), VIEWS[ui.view]()));
  showProblems();
  followCloseup();
  showCloseup(ui.view === "print" ? sheets() : shownTiles());
  loadPictures();
  restoreScroll();
}

addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.target.matches("input, textarea") && byId("search") && !ui.closeup) {
    event.preventDefault();
    byId("search").focus();
  }
});
addEventListener("resize", draw);
onChange(draw);
follow();
