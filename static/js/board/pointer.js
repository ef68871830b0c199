// Turns pointer events on a board into taps, swipes and drags, and into pans and pinches.

import { listen } from "../page/lifetime.js";
import { CELL } from "../page/page.js";

const TAP_PX = 14;
const FLICK_MS = 220;

export function boardPoint(holder, { x, y }) {
  return new DOMPoint(x, y).matrixTransform(holder.querySelector("svg").getScreenCTM().inverse());
}

/** `row,column` in cells, as the server reads a place. */
export function cellPoint(holder, pointer) {
  const { x, y } = boardPoint(holder, pointer);
  return `${(y / CELL).toFixed(2)},${(x / CELL).toFixed(2)}`;
}

const at = (event) => ({ x: event.clientX, y: event.clientY });
export const between = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
// Where dragging pans, only a finger's quick stroke is a swipe.
const isFlick = (event, began) =>
  event.pointerType !== "mouse" && event.timeStamp - began <= FLICK_MS;

function direction(from, to) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/**
 * `tap(target, point)` and `swipe(target, direction)` are called as the pointer lifts.
 * `drag(target, point)` may claim a press by returning `{move(point), end(point), cancel()}`.
 */
export function watchPointer(holder, zoom, { tap, swipe, drag } = {}) {
  const fingers = new Map();
  let press = null;

  holder.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, at(event));
    press?.claim?.cancel();
    press = null;
    if (fingers.size > 1 || event.button !== 0) return;
    press = { target: event.target, point: at(event), time: event.timeStamp };
    press.claim = drag?.(event.target, press.point);
  });

  listen(window, "pointermove", (event) => {
    const [before, now] = [fingers.get(event.pointerId), at(event)];
    if (!before) return;
    fingers.set(event.pointerId, now);
    if (press?.claim) return press.claim.move(now);
    if (!zoom.active) return;
    const [other] = [...fingers].filter(([id]) => id !== event.pointerId).map(([, point]) => point);
    if (other) zoom.by(between(now, other) / (between(before, other) || 1), other);
    else if (!press || !swipe || !isFlick(event, press.time)) {
      zoom.pan(now.x - before.x, now.y - before.y);
    }
  });

  listen(window, "pointerup", (event) => {
    if (!fingers.delete(event.pointerId) || !press) return;
    const { target, point, time, claim } = press;
    press = null;
    if (claim) claim.end(at(event));
    else if (between(point, at(event)) < TAP_PX) tap?.(target, point);
    else if (!zoom.active || isFlick(event, time)) {
      swipe?.(target, direction(point, at(event)));
    }
  });

  listen(window, "pointercancel", (event) => {
    fingers.delete(event.pointerId);
    press?.claim?.cancel();
    press = null;
  });
  // Chromium starts a fling even where nothing may scroll, and spends the next tap on stopping it.
  holder.addEventListener(
    "touchmove",
    (event) => getComputedStyle(holder).touchAction === "none" && event.preventDefault(),
    { passive: false },
  );
  holder.addEventListener("contextmenu", (event) => zoom.active && event.preventDefault());
}

/** Calls `activate` when a matching control is pressed by any means but a pointer on the board. */
export function watchButtons(holder, selector, activate) {
  let lastLift = Number.NEGATIVE_INFINITY;
  holder.addEventListener("pointerup", (event) => {
    lastLift = event.timeStamp;
  });
  listen(document, "click", (event) => {
    const control = event.target.closest(selector);
    const echo = holder.contains(control) && event.timeStamp - lastLift < 600;
    if (control && !echo) activate(control);
  });
  holder.addEventListener("keydown", (event) => {
    const control = event.target.closest(selector);
    if (!control || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    activate(control);
  });
}
