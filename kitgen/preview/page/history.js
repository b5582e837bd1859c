// Back and Forward move between the views, and close and open a close-up.
import { choose, game, ui } from "./store.js";

// The entry that the browser is at. One that `opens` a close-up lies on top of the same view without it.
let entry = { game: ui.game, view: ui.view, closeup: ui.closeup, opens: Boolean(ui.closeup && history.state?.opens) };
let goingBack = false;

function put(how, opens) {
  entry = { game: ui.game, view: ui.view, closeup: ui.closeup, opens };
  history[how](entry, "");
}

// Stepping from one close-up to the next makes no new entry, so that one Back always closes it.
export function followHistory() {
  if (entry.game !== ui.game) put("replaceState", false);
  if (goingBack || (entry.view === ui.view && entry.closeup === ui.closeup)) return;
  if (entry.view !== ui.view) put("pushState", false);
  else if (!entry.closeup) put("pushState", true);
  else if (ui.closeup || !entry.opens) put("replaceState", Boolean(ui.closeup) && entry.opens);
  else {
    goingBack = true;
    history.back();
  }
}

addEventListener("popstate", ({ state }) => {
  if (!state || state.game !== game.state?.game) return;
  const isOurs = goingBack;
  [entry, goingBack] = [state, false];
  if (isOurs) followHistory();
  else choose({ view: state.view, closeup: state.closeup });
});
history.replaceState(entry, "");
