// The front door: whatever is typed or brought is read at once, and shown as it was read.

import { follow } from "../page/address.js";
import { broughtIn, keepBrought, watchFiles } from "../page/bringing.js";
import { after, listen, onOpen, visit } from "../page/lifetime.js";
import { byId, calm, isTyping, on } from "../page/page.js";
import { fire } from "../page/request.js";

// Longer than a slow typist takes between keys, so that half a row is not called a fault.
const TYPING_PAUSE_MS = 700;

let brought, kept, timer;

async function read(source, pause = 0) {
  clearTimeout(timer);
  brought = source;
  kept = keepBrought(visit, source);
  byId("door").ariaBusy = true;
  byId("found").inert = true; // what it shows is no longer what was brought
  await new Promise((resolve) => {
    timer = after(pause, resolve);
  });
  const isShown = await fire(byId("found"), source);
  if (brought !== source) return;
  if (!isShown) byId("found").replaceChildren();
  byId("door").ariaBusy = byId("found").inert = false;
  document.dispatchEvent(new CustomEvent("found", { detail: source })); // a kind may keep the file
  if (pause) return;
  byId("found").scrollIntoView({ block: "nearest", behavior: calm.matches ? "instant" : "smooth" });
}

async function takeToBuilder(link, event) {
  const isUnread = byId("found").querySelector(".lost");
  if (!brought || (link.dataset.bring === "if-unread" && !isUnread)) return;
  event.preventDefault();
  await kept;
  follow(`${link.href}?brought=${visit}`);
}

async function open() {
  const box = byId("text");
  brought = null;
  watchFiles((file) => read({ file }));
  box.addEventListener("input", ({ inputType }) => {
    read({ text: box.value }, /Paste|Drop/.test(inputType) ? 0 : TYPING_PAUSE_MS);
  });
  for (const type of ["paste", "drop"]) {
    listen(document, type, (event) => {
      const text = (event.clipboardData ?? event.dataTransfer).getData("text/plain");
      if (!text || event.defaultPrevented || isTyping(event)) return;
      event.preventDefault();
      box.value = text;
      read({ text });
    });
  }
  on("click", "[data-bring]", takeToBuilder);
  const { text = box.value, file } = (await broughtIn(visit)) ?? {};
  if (brought || !(text || file)) return;
  box.value = text;
  read(file ? { file } : { text });
}

onOpen(import.meta.url, open);
