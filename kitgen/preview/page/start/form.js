// Names a new game and gives it a place: a copy of a game that comes with kitgen, or one around a Google Sheet.
import { byId, h } from "../dom.js";
import { cancel, dialog, outcome } from "./parts.js";
import { pick } from "./picker.js";
import { change, openGame, post, start } from "./session.js";

async function set(changes) {
  const { form } = start;
  Object.assign(form, changes);
  change({ refused: null });
  const { title, place } = form;
  const { where, refused } = await post("plan", { title, place });
  if (form.title !== title || form.place !== place) return;
  form.where = where;
  change(refused && { refused });
}

// With no `sample`, it is for a Google Sheet.
export function begin(sample) {
  start.form = { sample, link: "", place: "", title: sample && sample.name !== "starter" ? `My ${sample.title}` : "My Game" };
  set({});
  queueMicrotask(() => sample && byId("start-title").select());
}

const field = (name, label, more) => h("label", { class: "start-field" }, label, h("input", {
  id: `start-${name}`, required: true, autocomplete: "off", value: start.form[name], oninput: (event) => set({ [name]: event.target.value }), ...more,
}));

export function form() {
  const { sample, link, title, place, where } = start.form;
  const onsubmit = (event) => {
    event.preventDefault();
    if (sample) openGame("new", { title, place, sample: sample.name }, `Making ${title}`);
    else openGame("new", { title, place, link }, "Fetching your sheet");
  };
  return dialog("form", sample ? `A new game from ${sample.name === "starter" ? "the starter" : sample.title}` : "A new game from a Google Sheet",
    h("form", { onsubmit },
      sample
        ? h("img", { src: `/start/${sample.name}.png`, alt: "" })
        : [h("p", null, "In the sheet, press ", h("b", null, "Share"), ", set General access to ", h("b", null, "Anyone with the link"), ", and copy the link."),
          field("link", "Link", { inputmode: "url", placeholder: "https://docs.google.com/spreadsheets/d/…" })],
      field("title", "Name", { maxlength: 100 }),
      h("div", { class: "start-field" }, "It is saved in the new folder",
        h("p", { class: "start-place" }, h("span", null, where), h("button", { type: "button", onclick: () => pick(place, (path) => set({ place: path })) }, "Change the place"))),
      !sample && h("small", null, "kitgen keeps a copy of the sheet there. After you change the sheet, press Refresh."),
      !start.picker && outcome(),
      h("div", { class: "start-actions" }, cancel(), h("button", { class: "primary", disabled: Boolean(start.busy) }, "Make the game"))));
}
