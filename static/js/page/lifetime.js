// The life of a page. With the engine running, one document shows many pages in turn, so all
// that a page begins must end with it.
import { thisTab } from "./storage.js";

const openers = new Map();
let life = new AbortController();

// Chromium forgets an entry's state if the address changes while Reload is under way.
const wasReloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
const lastVisit = history.state?.visit ?? (wasReloaded ? thisTab.get("visit") : null);
const newVisit = () => Math.random().toString(36).slice(2);

/** Names this entry in the tab's history. Reload and Back keep it, whatever the address says. */
export let visit = lastVisit ?? newVisit();
history.replaceState({ visit }, "");
addEventListener("pagehide", () => thisTab.set("visit", visit));

/** Run `open` for each page that lists the script at `url`, this one included. */
export function onOpen(url, open) {
  openers.set(url, open);
  if ([...document.scripts].some(({ src }) => src === url)) open();
}

export function openPage(itsVisit = newVisit()) {
  life = new AbortController();
  visit = itsVisit;
  history.replaceState({ visit }, "");
  for (const { src } of [...document.scripts]) openers.get(src)?.();
  dispatchEvent(new Event("open"));
}

export function closePage() {
  dispatchEvent(new Event("leave"));
  life.abort();
}

/** Aborts when the page closes. */
export const pageSignal = () => life.signal;

export function listen(target, type, handler, options) {
  target.addEventListener(type, handler, { ...options, signal: life.signal });
}

export function onLeave(handler) {
  for (const type of ["pagehide", "leave"]) listen(window, type, handler);
}

/** Like `promise`, but it never settles once this page has closed. */
export function whileOpen(promise) {
  const { signal } = life;
  return promise.finally(() => signal.aborted && new Promise(() => {}));
}

/** `setTimeout`, for this page only. */
export function after(ms, work) {
  const { signal } = life;
  return setTimeout(() => signal.aborted || work(), ms);
}

export function every(ms, work) {
  const timer = setInterval(work, ms);
  life.signal.addEventListener("abort", () => clearInterval(timer));
}

export const sleep = (ms) => new Promise((resolve) => after(ms, resolve));
