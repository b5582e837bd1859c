// Shows the state that the server sends. A game's text is only ever set as text, never as HTML.
"use strict";

const SAFE_MM = 3;
const byId = (id) => document.getElementById(id);
const tiles = new Map();
let state = { generation: 0, sections: {}, problems: [] };
let opened = null;

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Moves only what is out of place, so that the rest keeps its images and the page its scroll position.
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

function imageAddress(key, cssWidth, bleed) {
  const pixels = Math.ceil((cssWidth * Math.max(devicePixelRatio, 1.5)) / 50) * 50;
  return `/image/${key}-${pixels}${bleed ? "-bleed" : ""}.png`;
}

// An image is asked for only while it is in view.
const inView = new Set();
const load = (image) => image.getAttribute("src") !== image.dataset.address && (image.src = image.dataset.address);
const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) load(target);
    inView[isIntersecting ? "add" : "delete"](target);
  }
}, { rootMargin: "200px" });

const problemsOf = (item) => state.problems.filter((p) => p.card === item.name && p.level !== "note");

function tileFor(id, item) {
  if (!tiles.has(id)) {
    const tile = make("button", { onclick: () => showCloseup(id) }, make("img"), make("span"));
    watcher.observe(tile.firstChild);
    tiles.set(id, tile);
  }
  const tile = tiles.get(id);
  const [image, caption] = tile.children;
  const width = Math.round(Math.min(item.width * (item.cut || item.width < 100 ? 3.4 : 2.2), 940));
  const faults = problemsOf(item);
  const level = faults.some((p) => p.level === "error") ? "error" : faults.length ? "warning" : "";
  Object.assign(image, { width, height: Math.round((width * item.height) / item.width), alt: item.name });
  image.dataset.address = imageAddress(item.front, width);
  if (inView.has(image)) load(image);
  tile.item = item;
  tile.className = ["piece", item.cut && "cut", item.round && "round", level].filter(Boolean).join(" ");
  caption.textContent = [level && `⚠ ${level}`, `${item.copies > 1 ? `${item.copies} × ` : ""}${item.name}`, item.deck]
    .filter(Boolean).join(" · ");
  return tile;
}

function showSections() {
  const seen = new Set();
  const filled = Object.entries(state.sections).filter(([, items]) => items.length);
  const sections = filled.map(([title, items]) => {
    const anchor = title.replaceAll(" ", "-");
    const section = byId(anchor) ?? make("section", { id: anchor }, make("h2", {}, title), make("div", { className: "pieces" }));
    arrange(section.lastChild, items.map((item) => {
      let id = JSON.stringify([title, item.deck, item.name]);
      while (seen.has(id)) id += "+";
      seen.add(id);
      return tileFor(id, item);
    }));
    return section;
  });
  for (const [id, tile] of tiles) {
    if (!seen.has(id)) {
      watcher.unobserve(tile.firstChild);
      tiles.delete(id);
    }
  }
  arrange(byId("sections"), sections);
  byId("contents").replaceChildren(...sections.map((s) => make("a", { href: `#${s.id}` }, s.firstChild.textContent)));
}

function offer(field, all) {
  const select = byId(field);
  const chosen = select.value;
  const values = [...new Set((state.sections.Cards ?? []).map((card) => card[field]).filter(Boolean))].sort();
  select.replaceChildren(make("option", { value: "" }, all), ...values.map((value) => make("option", { value }, value)));
  select.value = values.includes(chosen) ? chosen : "";
  select.hidden = !values.length;
}

function filter() {
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain(byId("search").value).split(/\s+/).filter(Boolean);
  for (const tile of tiles.values()) {
    const text = words.length ? plain(tile.item.words ?? tile.item.name) : "";
    tile.hidden = !words.every((word) => text.includes(word))
      || ["deck", "type"].some((field) => byId(field).value && byId(field).value !== tile.item[field]);
  }
  for (const section of byId("sections").children) {
    const shown = section.querySelectorAll(".piece:not([hidden])").length;
    if (section.id === "Cards") section.firstChild.textContent = shown ? "Cards" : "No card matches";
    else section.hidden = !shown;
  }
}

function describe(problem) {
  const place = (at) => make("code", {}, at.file ? `${at.file}${at.line ? `:${at.line}` : ""}` : "");
  return make("p", { className: "problem" },
    make("strong", { className: problem.level }, problem.level), place(problem),
    problem.message + (problem.count > 1 ? ` (${problem.count} times)` : ""),
    ...problem.related.map((other) => make("small", {}, place(other), other.message)),
    make("small", {}, problem.hint ? `Hint: ${problem.hint}` : ""));
}

function showProblems() {
  const count = (level) => state.problems.filter((p) => p.level === level).length;
  const level = ["error", "warning"].find(count);
  const status = level ? `${count(level)} ${level}${count(level) > 1 ? "s" : ""}` : "Ready to print";
  Object.assign(byId("status"), { className: level ?? "", textContent: status + (state.stale ? " · showing the last good view" : "") });
  document.body.classList.toggle("stale", state.stale);
  const listed = (kind) => state.problems.filter((p) => p.level === kind).slice(0, 200).map(describe);
  const notes = make("details", { hidden: !count("note") }, make("summary", {}, "How the files were read"), ...listed("note"));
  byId("problems").replaceChildren(...listed("error"), ...listed("warning"), notes);
  byId("problems").hidden = !state.problems.length;
}

function showCloseup(id) {
  const item = tiles.get(id)?.item;
  const dialog = byId("closeup");
  if (!item) return dialog.close();
  opened = id;
  const keys = [item.front, item.back].filter(Boolean);
  const bleed = item.cut ? state.bleed : 0;
  const [width, height] = [item.width + 2 * bleed, item.height + 2 * bleed];
  const scale = Math.min((innerWidth * 0.85) / keys.length / width, (innerHeight * (item.cut ? 0.72 : 1.4)) / height, 14);
  const guide = (className, mm) => {
    const line = make("div", { className });
    line.style.inset = `${mm * scale}px`;
    return line;
  };
  dialog.querySelector("h2").textContent = item.name;
  dialog.querySelector(".sides").replaceChildren(...keys.map((key, index) => {
    const image = make("img", { src: imageAddress(key, width * scale, bleed), alt: index ? "Back" : "Front" });
    image[item.width > item.height && index ? "height" : "width"] = Math.round(width * scale);
    return make("div", { className: "side" }, image, ...(item.cut ? [guide("trim", bleed), guide("safe", bleed + SAFE_MM)] : []));
  }));
  dialog.querySelector(".key").hidden = !item.cut;
  dialog.querySelector(".faults").replaceChildren(...problemsOf(item).map(describe));
  if (!dialog.open) dialog.showModal();
}

function show() {
  document.title = `${state.title} · kitgen preview`;
  byId("title").textContent = state.title;
  byId("decks").replaceChildren(...state.decks.map((deck) => make("li",
    { className: deck.legal ? "" : "error", title: deck.summary }, `${deck.name}: ${deck.legal ? "legal" : "not legal"}`)));
  if (!state.decks.length) byId("decks").append("None yet.");
  byId("pdfs").replaceChildren(...state.pdfs.map((part) => make("a", { href: `/pdf/${part}.pdf`, target: "_blank" }, `${part}.pdf`)));
  if (!state.pdfs.length) byId("pdfs").append("Fix the errors first.");
  showSections();
  offer("deck", "All decks");
  offer("type", "All types");
  filter();
  showProblems();
  if (byId("closeup").open) showCloseup(opened);
}

async function follow() {
  for (let seen = 0; ;) {
    try {
      const next = await (await fetch(`/state?seen=${seen}`)).json();
      if (next.generation === seen) continue;
      state = next;
      seen = next.generation;
      show();
    } catch {
      Object.assign(byId("status"), { className: "warning", textContent: "The preview has stopped" });
      seen = 0;
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

for (const id of ["search", "deck", "type"]) byId(id).addEventListener("input", filter);
byId("closeup").addEventListener("click", (event) => event.target === byId("closeup") && event.target.close());
follow();
