// The list of packs.

import { listen, onOpen } from "../page/lifetime.js";
import { byId } from "../page/page.js";
import { forGood } from "../page/storage.js";
import { enableBackup } from "../record/backup.js";
import { showProgress } from "./progress.js";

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
