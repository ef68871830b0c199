// Animates what a swap changes on a board. Templates opt in with attributes:
//   data-glide             slide from the old `transform` to the new, through `data-via` points
//   data-when, data-from   when the first changes, arrive from the transform in the second
//   data-draw              when `d` changes, the path draws itself (give it pathLength="1")
import { calm } from "../page/page.js";

const EASING = "cubic-bezier(0.25, 0.8, 0.35, 1)";
export const HELD = "held"; // the id of the animation by which a finger holds a piece
const UNITS = { translate: "px", rotate: "deg", scale: "" };

function toCss(transform) {
  const convert = (_, name, numbers) => {
    const values = numbers.trim().split(/[\s,]+/);
    return `${name}(${values.map((value) => value + UNITS[name]).join(",")})`;
  };
  return transform?.replace(/(translate|rotate|scale)\(([^)]*)\)/g, convert) || "none";
}

const travelTime = (steps) => Math.min(130 + 45 * steps, 600);

function glide(element, old) {
  const [running] = element.getAnimations();
  if (running?.id === HELD) return;
  const from = running ? getComputedStyle(element).transform : toCss(old);
  running?.cancel();
  const via = (element.dataset.via ?? "").split(" ").filter(Boolean);
  const stops = [from, ...via.map((point) => toCss(`translate(${point})`))];
  const frames = [...stops, toCss(element.getAttribute("transform"))];
  element.animate(
    { transform: frames },
    { duration: Number(element.dataset.glide) || travelTime(via.length + 1), easing: EASING },
  );
}

function animate({ target, attributeName, oldValue }) {
  if (attributeName === "transform" && "glide" in target.dataset) {
    glide(target, oldValue);
  } else if (attributeName === "data-when") {
    const frames = { transform: [toCss(target.dataset.from), "none"] };
    target.animate(frames, { duration: 220, easing: EASING });
  } else if (attributeName === "d" && "draw" in target.dataset) {
    const frames = { strokeDasharray: ["0 2", "1 2"] };
    target.animate(frames, { duration: travelTime(Number(target.dataset.draw)), easing: EASING });
  }
}

export function animateChanges(box) {
  new MutationObserver((changes) => {
    if (!calm.matches) changes.forEach(animate);
  }).observe(box, {
    subtree: true,
    attributeOldValue: true,
    attributeFilter: ["transform", "data-when", "d"],
  });
}

export function shake(element) {
  if (!calm.matches) element.animate({ translate: ["0", "-4px", "4px", "-2px", "0"] }, 200);
}
