// Making a pack. The draft stays in this browser while its maker goes to fetch more puzzles.

import { address, setQuery } from "./address.js";
import { after, listen, onOpen } from "./lifetime.js";
import { byId, ignoreTapAfter, on } from "./page.js";
import { insist } from "./request.js";
import { forGood, thisTab } from "./storage.js";

const PAUSE_MS = 400;

let key, previewing, timer;

/** A changed copy is a draft of its own. */
const keyOf = (source) => (source ? `pack-draft:${source}` : "pack-draft");

function changed(pause = 0) {
  const [title, links] = [byId("title").value, byId("links").value];
  forGood.set(key, { title, links, hints: byId("hints").checked });
  preview(pause);
}

function preview(pause = 0) {
  const links = byId("links").value;
  previewing?.abort();
  previewing = new AbortController();
  const options = { target: "#preview", signal: previewing.signal };
  clearTimeout(timer);
  // Its buttons go by the list, which may just have changed.
  byId("preview").inert = true;
  timer = after(pause, async () => {
    if (await insist(byId("maker").dataset.url, { links }, options)) byId("preview").inert = false;
  });
}

function rewrite(edit) {
  const edited = [...document.querySelectorAll("[data-text]")].map(({ dataset }) => dataset.text);
  edit(edited);
  byId("links").value = edited.join("\n");
  changed();
}

function showDraft() {
  const { title, links, hints } = forGood.get(key) ?? {};
  if (typeof links === "string") {
    [byId("title").value, byId("links").value, byId("hints").checked] = [title, links, hints];
  }
  preview();
}

function add(puzzle) {
  const { value } = byId("links");
  if (value.includes(puzzle)) return;
  byId("links").value = `${value.trim()}\n${byId("maker").dataset.root}${puzzle}`.trim();
  changed();
}

function open() {
  const added = address.searchParams.get("add");
  // A puzzle joins the draft that this tab was making, if that is still unfinished.
  const last = thisTab.get("pack-source");
  const source = added && forGood.get(keyOf(last)) ? last : address.searchParams.get("from");
  key = keyOf(source);
  thisTab.set("pack-source", source);
  const isTyped = ["title", "links"].some((id) => byId(id).value !== byId(id).defaultValue);
  if (isTyped) changed();
  else showDraft();
  if (added) add(added);
  setQuery({ add: "", from: source });
  on("input", "#maker", () => changed(PAUSE_MS));
  listen(window, "storage", (event) => event.key === forGood.prefix + key && showDraft());
  listen(window, "pageshow", (event) => event.persisted && showDraft());
  ignoreTapAfter("[data-remove], [data-raise]");
  on("click", "[data-remove]", ({ dataset }) => rewrite((all) => all.splice(dataset.remove, 1)));
  on("click", "[data-raise]", ({ dataset: { raise } }) =>
    rewrite((all) => all.splice(raise - 1, 2, all[raise], all[raise - 1])),
  );
  on("submit", "#maker", (form) => {
    form.action = address;
    // The pack's own page drops the draft, since only then is it sure to be made.
    thisTab.set("pack-sent", { key, title: byId("title").value.trim() });
  });
}

onOpen(import.meta.url, open);
