// The page's own address. After Back, `location` is already the next page's.
import { visit } from "./lifetime.js";

export let address = new URL(location.href);
let wanted = null;
let timer = null;

/** Change the query string in place. Browsers refuse to do that many times a second. */
export function setQuery(values, whenSet = () => {}) {
  const url = new URL(wanted?.url ?? address);
  for (const [name, value] of Object.entries(values)) {
    if (value === "" || value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  wanted = { url, whenSet };
  if (timer === null) flushAddress();
}

export function flushAddress() {
  clearTimeout(timer);
  timer = wanted && setTimeout(flushAddress, 100);
  if (!wanted) return;
  try {
    history.replaceState({ visit }, "", wanted.url);
  } catch {
    return; // too often; the timer tries again
  }
  const { url, whenSet } = wanted;
  [address, wanted] = [url, null];
  followInOtherLanguages();
  whenSet();
}

function followInOtherLanguages() {
  for (const link of document.querySelectorAll("a[hreflang]")) {
    const url = new URL(address);
    url.searchParams.set("lang", new URL(link.href).searchParams.get("lang"));
    link.href = url;
  }
}

/** The browser has gone on to another page's address. */
export function takeAddress() {
  [address, wanted] = [new URL(location.href), null];
}

/** Go to a page as if by a link, so that the engine may answer. */
export function follow(href) {
  const link = Object.assign(document.createElement("a"), { href });
  document.body.appendChild(link).click();
  link.remove();
}
