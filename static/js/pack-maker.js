// Making a pack. The draft stays in this browser while its maker goes to fetch more puzzles.

import { address, setQuery } from "./address.js";
import { after, onOpen } from "./lifetime.js";
import { byId, on } from "./page.js";
import { insist } from "./request.js";
import { forGood } from "./storage.js";

const PAUSE_MS = 400;

let previewing, timer;

const lines = () => byId("links").value.split("\n");

function changed(pause = 0) {
  const [title, links] = [byId("title").value, byId("links").value];
  forGood.set("pack-draft", { title, links, hints: byId("hints").checked });
  previewing?.abort();
  previewing = new AbortController();
  const options = { target: "#preview", signal: previewing.signal };
  clearTimeout(timer);
  // Its buttons go by line numbers, which may just have changed.
  byId("preview").inert = true;
  timer = after(pause, async () => {
    if (await insist(byId("maker").dataset.url, { links }, options)) byId("preview").inert = false;
  });
}

function rewrite(edit) {
  const edited = lines();
  edit(edited);
  byId("links").value = edited.join("\n");
  changed();
}

function raise(all, index) {
  const above = all.findLastIndex((line, at) => at < index && line.trim());
  if (above >= 0) [all[above], all[index]] = [all[index], all[above]];
}

function restoreDraft() {
  const draft = forGood.get("pack-draft");
  if (!draft || byId("links").value || byId("title").value) return;
  [byId("title").value, byId("links").value, byId("hints").checked] = [
    draft.title,
    draft.links,
    draft.hints,
  ];
}

function open() {
  restoreDraft();
  on("input", "#maker", () => changed(PAUSE_MS));
  on("click", "[data-remove]", ({ dataset }) =>
    rewrite((all) => all.splice(dataset.remove - 1, 1)),
  );
  on("click", "[data-raise]", ({ dataset }) => rewrite((all) => raise(all, dataset.raise - 1)));
  const [added, { value }] = [address.searchParams.get("add"), byId("links")];
  if (added && !value.includes(added)) {
    byId("links").value = `${value.trim()}\n${byId("maker").dataset.root}${added}`.trim();
  }
  // So that Reload finds the draft, and not what the address began it with.
  setQuery({ add: "", from: "" });
  changed();
}

onOpen(import.meta.url, open);
