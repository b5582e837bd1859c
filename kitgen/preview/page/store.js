// What the page knows: the server's state, and the user's choices, which outlast a reload of the tab.

const NAME = "kitgen preview";
const fresh = () => ({
  view: "kit", search: "", deck: "", type: "", changed: false, closeup: null, open: { problems: true },
  scroll: {}, print: {},
});

function remembered() {
  try {
    return JSON.parse(sessionStorage.getItem(NAME));
  } catch {
    return null; // A browser may be set to keep nothing.
  }
}

// `before` is the state that was shown until the last one came. kitgen is `behind` while it reads a save, and `hangs`
// while it keeps a connection open and says nothing. `doing` says how far any slow work is.
export const game = { state: null, before: null, online: true, behind: false, hangs: false, doing: "", hasQuit: false };
export const ui = { ...fresh(), ...remembered() };

let draw = () => {};
let scrollPending = true;

export const onChange = (listener) => (draw = listener);
export const redraw = () => draw();

export function choose(changes) {
  if (changes.view && changes.view !== ui.view) {
    ui.scroll[ui.view] = scrollY;
    scrollPending = true;
  }
  Object.assign(ui, changes);
  draw();
}

// Choices belong to one game. With another, the page is loaded again, so that no view keeps anything of the last.
// Returns whether this page can show the state.
export function enter(state) {
  const wantsStart = location.hash === "#start";
  if (wantsStart) history.replaceState(history.state, "", "/");
  if (state.game === ui.game && !wantsStart) return true;
  const view = state.proposal ? "data" : "kit";
  const id = (visit = "") => visit.replace(/-\d+$/, "");
  const left = { ...ui.left, [id(ui.game)]: ui.decks }; // A deck that is not saved waits for its game.
  for (const name of Object.keys(ui)) delete ui[name];
  Object.assign(ui, fresh(), { game: state.game, left, decks: left[id(state.game)] },
    wantsStart || !state.game ? { view: "start", backTo: view } : { view });
  if (!game.state) return true;
  [draw, scrollPending] = [() => {}, true];
  location.reload();
  return false;
}

// For a <details> that stays as the user left it.
export const folding = (name) => ({
  open: Boolean(ui.open[name]),
  ontoggle: (event) => Boolean(ui.open[name]) !== event.target.open && choose({ open: { ...ui.open, [name]: event.target.open } }),
});

export function restoreScroll() {
  if (scrollPending) scrollTo(0, ui.scroll[ui.view] ?? 0);
  scrollPending = false;
}

history.scrollRestoration = "manual";
addEventListener("pagehide", () => {
  if (!scrollPending) ui.scroll[ui.view] = scrollY;
  try {
    sessionStorage.setItem(NAME, JSON.stringify(ui));
  } catch {
    // The choices are then lost with the reload, and nothing else is.
  }
});
