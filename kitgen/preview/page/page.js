// Starts the page, and draws all of it again whenever the game or a choice changes.
import { charts, chartsPanel, drawCharts } from "./charts.js";
import { followCloseup, showCloseup } from "./closeup.js";
import { followData } from "./data/session.js";
import { dataView } from "./data/view.js";
import { decksView, followDecks } from "./decks/view.js";
import { followDesign } from "./design/session.js";
import { designView } from "./design/view.js";
import { byId, render } from "./dom.js";
import { gallery, keepFocus, shownTiles } from "./gallery.js";
import { header } from "./header.js";
import { followHistory } from "./history.js";
import { loadPictures } from "./pictures.js";
import { printView } from "./print/view.js";
import { showProblems } from "./problems.js";
import { follow } from "./server.js";
import { sidebar } from "./sidebar.js";
import { followStart } from "./start/session.js";
import { startHeader, startView } from "./start/view.js";
import { game, onChange, restoreScroll, ui } from "./store.js";

// For each view: what it asks the server, what it shows, and the tiles that its close-up steps through.
const VIEWS = {
  kit: { show: () => [sidebar(), gallery()], tiles: shownTiles },
  data: { ask: followData, show: dataView, tiles: () => [] },
  design: { ask: followDesign, show: designView, tiles: () => [] },
  decks: { ask: followDecks, show: decksView, tiles: () => [] },
  charts: { ask: drawCharts, show: chartsPanel, tiles: charts },
  print: printView,
};

// Start needs no game, and shows nothing of the one that is open.
function drawStart() {
  document.title = "Start · kitgen";
  document.body.className = "";
  render(document.querySelector("header"), startHeader());
  render(byId("view"), [startView()]);
  byId("problems").hidden = true;
  byId("closeup").close();
  followHistory();
  if (!document.querySelector("[aria-busy=true]")) restoreScroll();
}

function draw() {
  const { state } = game;
  if (!state) return;
  followStart(ui.view === "start");
  if (ui.view === "start") return drawStart();
  const view = VIEWS[ui.view];
  view.ask?.();
  document.title = `${state.title} · kitgen preview`;
  document.body.classList.toggle("stale", state.stale);
  document.body.classList.toggle("offline", !game.online);
  document.body.classList.toggle("behind", game.behind);
  render(document.querySelector("header"), header());
  keepFocus(() => render(byId("view"), [view.show()]));
  showProblems();
  followCloseup();
  showCloseup(view.tiles());
  followHistory();
  loadPictures();
  if (!document.querySelector("[aria-busy=true]")) restoreScroll();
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
