// Small things that every page's script needs.
import { after, listen } from "./lifetime.js";
import { thisTab } from "./storage.js";
import { phrase } from "./words.js";

export const CELL = 10; // SVG units, as in solvers/drawing/scene.py
const [DOUBLE_TAP_MS, DOUBLE_TAP_PX] = [700, 30];

export const byId = (id) => document.getElementById(id);
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Listen for an event from any element that matches, now or after a swap. */
export function on(type, selector, handler) {
  listen(document, type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handler(element, event);
  });
}

let noticeTimer;

/** Say something over the page, for `seconds` or until the next notice. */
export function notice(text, seconds = 0) {
  clearTimeout(noticeTimer);
  byId("notice").textContent = text;
  if (seconds) noticeTimer = after(seconds * 1000, () => notice(""));
}

// It stays for as long as the page does, since nothing later on it will be stored either.
addEventListener("unsaved", () => {
  byId("unsaved").textContent = phrase(
    "This could not be saved, because the browser's storage is full or blocked.",
  );
});

export const noticeOnNextPage = (text) => thisTab.set("notice", text);

export function showCarriedNotice() {
  const text = thisTab.get("notice");
  thisTab.remove("notice");
  if (text) notice(text, 10);
}

export function svgElement(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

export const isTyping = (event) =>
  event.target.closest?.("input:not([type=checkbox], [type=file]), textarea, select, dialog");

/**
 * `text` may be a promise: Safari allows only a copy that begins during the press.
 * Pages served over plain HTTP have no clipboard API, so there it copies a selection.
 */
export async function copy(text) {
  const type = "text/plain";
  const blob = async () => new Blob([await text], { type });
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: blob() })]);
    return true;
  } catch {
    const box = Object.assign(document.createElement("textarea"), { value: await text });
    box.className = "unseen";
    (document.querySelector("dialog[open]") ?? document.body).append(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    return copied;
  }
}

export async function copyAndSay(text, copied) {
  notice((await copy(text)) ? copied : phrase("This browser would not copy it."), 3);
}

/** What is removed makes room for its neighbour, which the second tap of a pair would hit. */
export function ignoreTapAfter(selector) {
  let last = null;
  function filter(event) {
    if (!event.detail) return; // by the keyboard
    const isNear = last && Math.hypot(event.x - last.x, event.y - last.y) < DOUBLE_TAP_PX;
    if (isNear && event.timeStamp - last.timeStamp < DOUBLE_TAP_MS) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else last = event.target.closest?.(selector) && event;
  }
  listen(window, "click", filter, { capture: true });
}

export function closeOnBackdrop(dialog) {
  dialog.addEventListener("click", (event) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const inside = left <= event.x && event.x <= right && top <= event.y && event.y <= bottom;
    if (event.target === dialog && !inside) dialog.close();
  });
}
