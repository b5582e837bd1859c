// The outline of a piece by its shape: to clip its picture, and to show where it is cut and where text is safe.
import { h } from "./dom.js";

const SAFE_MM = 3;
const COS_30 = Math.sqrt(3) / 2;

// The corners of the largest regular hexagon in the box, moved in by `inset`. A wide box has it lie on a side.
function hexagon(width, height, inset) {
  const radius = Math.min(Math.max(width, height) / 2, Math.min(width, height) / 2 / COS_30) - inset / COS_30;
  return [0, 1, 2, 3, 4, 5].map((corner) => {
    const angle = ((corner + (width > height ? 0 : 0.5)) * Math.PI) / 3;
    return [width / 2 + radius * Math.cos(angle), height / 2 + radius * Math.sin(angle)];
  });
}

export function clipOf({ shape, width, height }) {
  if (shape === "round") return "ellipse(50% 50%)";
  if (shape !== "hexagon") return "none";
  return `polygon(${hexagon(width, height, 0).map(([x, y]) => `${(100 * x) / width}% ${(100 * y) / height}%`)})`;
}

function outline(shape, width, height, inset, name) {
  if (shape === "round") {
    return h("ellipse", { class: name, cx: width / 2, cy: height / 2, rx: width / 2 - inset, ry: height / 2 - inset });
  }
  if (shape === "hexagon") return h("polygon", { class: name, points: hexagon(width, height, inset).join(" ") });
  return h("rect", { class: name, x: inset, y: inset, width: width - 2 * inset, height: height - 2 * inset });
}

// Drawn in mm over a picture that has `bleed` around the piece. Only cards have one, and a small token has no 3 mm to spare.
export const guides = (shape, width, height, bleed) =>
  h("svg", { viewBox: `${-bleed} ${-bleed} ${width + 2 * bleed} ${height + 2 * bleed}`, "aria-hidden": "true" },
    outline(shape, width, height, 0, "trim"),
    outline(shape, width, height, bleed ? SAFE_MM : Math.min(SAFE_MM, width / 16, height / 16), "safe"));
