// The dialog in which a person drags a photo's four corners.

import { listen } from "../page/lifetime.js";
import { byId, on } from "../page/page.js";

const KEY_STEP = 0.005;
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let points; // `[x, y]`, as shares of the picture's sides

const handles = () => [...byId("corners").querySelectorAll(".corner")];

function draw() {
  byId("corners").querySelector("polygon").setAttribute("points", points.join(" "));
  handles().forEach(({ style }, index) => {
    [style.left, style.top] = points[index].map((share) => `${share * 100}%`);
  });
}

function shift(index, from, by) {
  const within = (share) => Number(Math.min(1, Math.max(0, share)).toFixed(4));
  points[index] = from.map((share, axis) => within(share + by[axis]));
  draw();
}

export function showCorners({ uri, corners }) {
  points = [...corners];
  byId("corners").querySelector("img").src = uri;
  draw();
  byId("corners").showModal();
}

/** A corner keeps its distance from the finger, which would otherwise hide it. */
export function watchCorners(use) {
  let held = null;
  on("pointerdown", ".corner", (handle, { clientX: x, clientY: y }) => {
    const index = handles().indexOf(handle);
    held = { index, from: points[index], x, y };
  });
  listen(window, "pointermove", ({ clientX, clientY }) => {
    if (!held) return;
    const { width, height } = byId("corners").querySelector("img");
    shift(held.index, held.from, [(clientX - held.x) / width, (clientY - held.y) / height]);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    listen(window, type, () => {
      held = null;
    });
  }
  on("keydown", ".corner", (handle, event) => {
    if (!STEPS[event.key]) return;
    event.preventDefault();
    const index = handles().indexOf(handle);
    shift(
      index,
      points[index],
      STEPS[event.key].map((step) => step * KEY_STEP),
    );
  });
  on("click", "#use-corners", () => {
    byId("corners").close();
    use(points.join(" "));
  });
}
