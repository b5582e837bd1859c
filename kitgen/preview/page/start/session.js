// What Start knows, and what it asks kitgen to do.
import { ask } from "../server.js";
import { game, redraw } from "../store.js";

// `busy` says what is under way. `form` is the new game being named, and `picker` the folder being looked at.
export const start = { view: null, busy: null, refused: null, form: null, picker: null, pictures: 1 };

export function change(changes) {
  Object.assign(start, changes);
  redraw();
}

export const post = (action, values = {}) => ask(`/start/${action}`, {}, JSON.stringify(values));

let followed = null;

export async function lookAgain() {
  const view = await post("view");
  if (!view.refused) change({ view });
}

export function followStart(isShown) {
  const now = isShown && game.online && game.state.run;
  if (now && now !== followed) lookAgain();
  followed = now;
}

// If it works, the news of the other game loads the page again.
export async function openGame(action, values, busy) {
  if (start.busy) return;
  change({ busy, refused: null });
  const { refused } = await post(action, values);
  if (refused) {
    change({ busy: null, refused });
    lookAgain();
  }
}

export const open = (path, name) => openGame("open", { path }, `Opening ${name}`);

// Files may have come or gone while another window was in front.
addEventListener("focus", () => followed && lookAgain());
