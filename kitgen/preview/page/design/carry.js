// Drags something from a panel. It follows the pointer itself, since browsers differ in which elements they let one drag.
const DRAG_PIXELS = 4;

// `over` and `drop` are given the pointer's event and the element under it. A press that does not move stays a click.
export const carried = (label, { over, drop }) => (start) => {
  if (start.button) return;
  const stop = new AbortController();
  const tag = Object.assign(document.createElement("div"), { id: "carried", textContent: label });
  const under = (event) => document.elementFromPoint(event.clientX, event.clientY);
  const end = (event) => {
    stop.abort();
    if (!tag.isConnected) return;
    tag.remove();
    // The release would also count as a click, if it is where the drag began.
    addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal: AbortSignal.timeout(0) });
    drop(event, event.type === "pointerup" ? under(event) : null);
  };
  const move = (event) => {
    if (!tag.isConnected && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < DRAG_PIXELS) return;
    document.body.append(tag);
    tag.style.setProperty("translate", `${event.clientX}px ${event.clientY}px`);
    over?.(event, under(event));
  };
  const listeners = { pointermove: move, pointerup: end, pointercancel: end, keydown: (event) => event.key === "Escape" && end(event) };
  for (const [name, listener] of Object.entries(listeners)) addEventListener(name, listener, { signal: stop.signal });
};
