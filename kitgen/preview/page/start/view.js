// The Start view: recent games, the ways to open one, and the games to begin from.
import { h } from "../dom.js";
import { stopped } from "../messages.js";
import { choose, game, ui } from "../store.js";
import { begin, form } from "./form.js";
import { outcome, sign } from "./parts.js";
import { pick, picker } from "./picker.js";
import { change, lookAgain, open, post, start } from "./session.js";

export const goToStart = () => choose({ view: "start", closeup: null, backTo: ui.view });
const goBack = () => choose({ view: ui.backTo ?? "kit" });

async function quit() {
  await post("quit"); // It may be gone before it answers.
  game.hasQuit = true;
  change({});
}

export const startHeader = () => [
  h("h1", { id: "start-name" }, sign("game"), "kitgen"),
  !game.hasQuit && h("div", { class: "start-actions" },
    game.state.game && h("button", { id: "start-back", onclick: goBack }, `Back to ${game.state.title}`),
    h("button", { disabled: !game.online, onclick: quit }, "Quit kitgen")),
];

const way = (kind, title, text, onclick) => h("button", { class: "start-way", onclick },
  sign(kind), h("span", null, h("b", null, title), h("small", null, text)));

function row({ path, title, where, kind, is_open }, mayForget) {
  const forget = () => post("forget", { path }).then(lookAgain);
  return h("li", { key: path },
    h("button", { class: "start-row", onclick: is_open ? goBack : () => open(path, title) },
      sign(kind), h("span", null, h("b", null, title), mayForget && h("small", null, where)), is_open && h("small", null, "Open now")),
    mayForget && !is_open && h("button", { class: "start-forget", "aria-label": `Take ${title} off this list`, title: "Take it off this list", onclick: forget }, "×"));
}

const list = (title, games, mayForget) => games.length && h("section", { key: title, "aria-label": title },
  h("h2", null, title), h("ul", { class: "start-list" }, games.map((one) => row(one, mayForget))));

// The pictures are drawn when first asked for. One at a time, they leave the browser's connections free for a click.
function sample(one, index) {
  const next = () => change({ pictures: Math.max(start.pictures, index + 2) });
  return h("li", { key: one.name }, h("button", { class: "start-sample", onclick: () => begin(one) },
    h("span", null, index < start.pictures && h("img", { src: `/start/${one.name}.png`, alt: "", onload: next, onerror: next })),
    h("b", null, one.title), h("small", null, one.subtitle)));
}

export function startView() {
  const { view } = start;
  if (game.hasQuit) return h("main", { id: "start", key: "quit" }, h("p", { class: "start-bye", role: "status" }, h("b", null, "kitgen has stopped."), " All that you changed is saved. You can close this tab."));
  return h("main", { id: "start", "aria-busy": !view && "true" },
    !game.online && h("div", { class: "sheet start-wide" }, stopped()),
    view && [
      h("div", { class: "start-own", inert: !game.online },
        h("section", { "aria-label": "Open your cards" }, h("h2", null, "Open your cards"),
          way("folder", "A file on this computer", "A spreadsheet, a rulebook or a game's folder", () => pick()),
          way("link", "A Google Sheet", "Paste its link", () => begin(null))),
        !start.form && !start.picker && outcome(),
        list("Recent games", view.recent, true),
        list(`Found in ${view.home.split(/ › |[/\\]/).at(-1) || view.home}`, view.here, false)),
      h("section", { "aria-label": "Make a new game", inert: !game.online },
        h("h2", null, "Or start from one of these games"), h("ul", { class: "start-samples" }, view.samples.map(sample))),
      start.form && form(),
      start.picker && picker(),
    ]);
}
