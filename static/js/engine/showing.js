// Puts another page into this document, with its styles and scripts.

const SHEETS = "link[rel=stylesheet]";
const sheetAt = (href) => [...document.querySelectorAll(SHEETS)].find((one) => one.href === href);
const arrivals = new WeakMap();

const loaded = (element) =>
  new Promise((onload, onerror) => Object.assign(element, { onload, onerror }));

/** Each new sheet goes before the next one that is wanted, so that the cascade keeps its order. */
function loadSheets(page) {
  let next = null;
  return [...page.querySelectorAll(SHEETS)].reverse().map(({ href }) => {
    let sheet = sheetAt(href);
    if (!sheet) {
      sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
      sheet.media = "not all";
      arrivals.set(sheet, loaded(sheet));
      document.head.insertBefore(sheet, next);
    }
    next = sheet;
    return arrivals.get(sheet);
  });
}

/** Resolves to the page, once all that it needs is here. The one on show carries on meanwhile. */
export async function prepare(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const fallback of page.querySelectorAll("noscript")) fallback.remove();
  const scripts = [...page.scripts].filter(({ src }) => src).map(({ src }) => import(src));
  await Promise.all([...loadSheets(page), ...scripts]);
  return page;
}

export function show(page) {
  const wanted = [...page.querySelectorAll(SHEETS)].map(({ href }) => href);
  for (const sheet of document.querySelectorAll(SHEETS)) {
    if (wanted.includes(sheet.href)) sheet.removeAttribute("media");
    else sheet.remove();
  }
  // These do not run. They say whose page it is, and some carry data.
  for (const script of [...document.scripts]) script.remove();
  document.head.append(...page.scripts);
  document.title = page.title;
  document.body.replaceWith(page.body);
}

/** Screen readers and the Tab key then start from the new page's heading. */
export function focusHeading() {
  const heading = document.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}
