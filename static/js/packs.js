// The list of packs.

import { enableBackup } from "./backup.js";
import { listen, onOpen } from "./lifetime.js";
import { showProgress } from "./pack-progress.js";
import { byId } from "./page.js";
import { forGood } from "./storage.js";

function showKnownPacks() {
  const section = byId("known-packs");
  const items = Object.entries(forGood.get("packs") ?? {}).map(([id, title]) => {
    const item = document.createElement("li");
    const href = section.dataset.url + encodeURIComponent(id);
    item.append(Object.assign(document.createElement("a"), { href, textContent: title }));
    return item;
  });
  section.querySelector("ul").append(...items.reverse());
  section.hidden = !items.length;
}

onOpen(import.meta.url, () => {
  enableBackup(showProgress);
  listen(window, "pageshow", showProgress);
  showProgress();
  showKnownPacks();
});
