// Asks for a picture only while it is in view, and again if it did not come.
import { h } from "./dom.js";
import { game } from "./store.js";

const watched = new Set();
const inView = new Set();

// `key` is a frame's, or the start of an address. A new server may draw the same frame in another way.
export function picture(key, cssWidth, alt, bleed = false) {
  const pixels = Math.min(Math.ceil((cssWidth * Math.max(devicePixelRatio, 1.5)) / 50) * 50, 3000);
  const start = key.startsWith("/") ? key : `/image/${key}`;
  const address = `${start}-${pixels}${bleed ? "-bleed" : ""}.png?run=${game.state.run}`;
  return h("img", { alt, "data-address": address, onerror: (event) => event.target.removeAttribute("src") });
}

function load(image) {
  if (game.online && image.getAttribute("src") !== image.dataset.address) image.src = image.dataset.address;
}

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) load(target);
    inView[isIntersecting ? "add" : "delete"](target);
  }
}, { rootMargin: "200px" });

export function loadPictures() {
  for (const image of watched) {
    if (!image.isConnected) {
      watcher.unobserve(image);
      watched.delete(image);
      inView.delete(image);
    }
  }
  for (const image of document.querySelectorAll("img[data-address]")) {
    if (image.closest("dialog")) load(image);
    else if (!watched.has(image)) watcher.observe(watched.add(image) && image);
  }
  inView.forEach(load);
}
