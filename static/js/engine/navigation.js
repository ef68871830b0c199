// Links, forms and Back, without loading a new document, which would end the workers.
import { flushAddress, takeAddress } from "../page/address.js";
import { closePage, openPage, visit } from "../page/lifetime.js";
import { language } from "../page/words.js";
import { answer } from "./answering.js";
import { hasSuccessor, isForeign, routeOf } from "./release.js";
import { focusHeading, prepare, show } from "./showing.js";

const MOST_REDIRECTS = 5;
const scrolls = new Map();
let going = new AbortController();
let onServerPage;

const isPage = (url) => /^\/(?!api\/)[^.?]*(\?|$)/.test(routeOf(url) ?? "");

/** Resolves to the last response and its address. `fetch` follows the server's redirects itself. */
async function fetchPage(url, request, signal, redirects = 0) {
  const response = await answer(url, { ...request, signal });
  const next = response.headers.get("Location");
  if (!next || redirects === MOST_REDIRECTS) return [response, response.url || url];
  return fetchPage(new URL(next, url).href, {}, signal, redirects + 1);
}

function leave() {
  scrolls.set(visit, scrollY);
  closePage();
}

/** With `entry`, the browser is at that entry of its history already. */
async function go(url, { request = {}, entry = null, plainly }) {
  going.abort();
  going = new AbortController();
  const { signal } = going;
  document.documentElement.classList.add("going");
  try {
    const [response, reached] = await fetchPage(url, request, signal);
    if (isForeign(response) || !response.headers.get("Content-Type")?.includes("html")) {
      return plainly();
    }
    const page = await prepare(await response.text());
    if (page.documentElement.lang !== language) return plainly();
    signal.throwIfAborted();
    arrive(page, reached, entry);
    if (response.url) onServerPage(reached);
  } catch {
    if (!signal.aborted) plainly();
  } finally {
    if (!signal.aborted) document.documentElement.classList.remove("going");
  }
}

function arrive(page, url, entry) {
  if (entry) history.replaceState(entry, "", url);
  else {
    flushAddress();
    leave();
    history.pushState(null, "", url);
  }
  takeAddress();
  show(page);
  scrollTo(0, scrolls.get(entry?.visit) ?? 0);
  focusHeading();
  openPage(entry?.visit);
}

/** Show the page that belongs to the present entry of the history. */
export function showEntry(plainly = () => location.reload()) {
  leave();
  takeAddress();
  document.body.inert = true;
  return go(location.href, { entry: history.state ?? {}, plainly });
}

function followLink(event) {
  const link = event.target.closest?.("a[href]");
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || !isPlain || event.defaultPrevented || hasSuccessor()) return;
  if (link.target || link.hasAttribute("download") || !isPage(link.href)) return;
  event.preventDefault();
  const { href } = link;
  go(href, { plainly: () => location.assign(href) });
}

function submitForm(event) {
  const { target: form, submitter } = event;
  // By attributes, since a field hides the form's property of the same name.
  const method = form.getAttribute("method") ?? "get";
  if (event.defaultPrevented || method === "dialog" || hasSuccessor()) return;
  event.preventDefault();
  const url = new URL(form.getAttribute("action") ?? "", location.href);
  const body = new FormData(form, submitter);
  if (method === "get") url.search = new URLSearchParams(body);
  const request = method === "get" ? {} : { method: "POST", body };
  go(url.href, { request, plainly: () => submitPlainly(form, submitter) });
}

/** `submit()` raises no event, and so leaves out the button that was pressed. */
function submitPlainly(form, submitter) {
  const { name = "", value = "" } = submitter ?? {};
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  HTMLFormElement.prototype.submit.call(form);
}

/** `whenServerAnswered(url)` hears of each page that the engine did not make. */
export function navigateInPlace(whenServerAnswered) {
  onServerPage = whenServerAnswered;
  addEventListener("click", followLink);
  addEventListener("submit", submitForm);
  addEventListener("popstate", () => (hasSuccessor() ? location.reload() : showEntry()));
}
