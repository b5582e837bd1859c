// The header's Refresh button, for a game whose cards are in a Google Sheet; and the word on where a new game went.
import { h } from "../dom.js";
import { ask } from "../server.js";
import { choose, game, redraw, ui } from "../store.js";
import { refusal } from "./parts.js";

const SHOWN_MS = 6000;
let isBusy = false;
let answer = null;

function tell(news) {
  answer = news;
  redraw();
}

async function refresh(query) {
  if (isBusy) return;
  isBusy = true;
  tell(null);
  const news = await ask("/refresh", query, "");
  isBusy = false;
  tell(news);
  if (!news.refused && !news.kept.length) setTimeout(() => answer === news && tell(null), SHOWN_MS);
}

export const refreshButton = () => game.state.linked && h("button",
  { id: "refresh", title: "Fetch the Google Sheet again", disabled: !game.online, onclick: () => refresh({}) }, isBusy ? "Fetching…" : "Refresh");

const note = (close, ...children) => h("div", { id: "told", class: "sheet", role: "status" },
  h("div", null, children), h("button", { class: "start-forget", "aria-label": "Close this note", onclick: close }, "×"));

// Where the game went is said on the view that it opens with, until the user moves on.
function made() {
  const { made: where } = game.state;
  ui.firstView ??= ui.view;
  if (ui.firstView !== ui.view) ui.knowsWhere = true;
  return where && !ui.knowsWhere && note(() => choose({ knowsWhere: true }), "Your game is saved in the folder ", h("b", null, where), ".");
}

export function told() {
  if (!answer) return made();
  const { refused, changed, kept } = answer;
  if (!refused) {
    return note(() => tell(null), changed ? "The cards now match your Google Sheet." : "Nothing has changed in your Google Sheet.",
      kept.map((name) => [" Your edited copy is now ", h("b", null, name), ", in the game's folder."]));
  }
  return note(() => tell(null), refusal(refused), refused[0].code === "edited"
    ? [h("small", null, refused[0].place), h("button", { onclick: () => refresh({ set_aside: "yes" }) }, "Keep it under another name, and refresh")]
    : h("small", null, "You still see the last copy."));
}
