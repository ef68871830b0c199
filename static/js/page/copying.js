// Buttons that copy what their `data-copy` says.

import { onOpen } from "./lifetime.js";
import { copyAndSay, on } from "./page.js";
import { phrase } from "./words.js";

export function enableCopying() {
  on("click", "[data-copy]", async (button) => {
    await copyAndSay(button.dataset.copy, phrase("Link copied."));
    button.closest("dialog")?.close();
  });
}

onOpen(import.meta.url, enableCopying);
