// Fills in the player's progress on anything that lists a pack's levels in `data-levels`.

import { phrase, plural } from "../page/words.js";
import { openRecord } from "../record/players.js";

export function recordsIn(pack) {
  const record = openRecord();
  return pack.dataset.levels.split(" ").map((key) => record.puzzle(key));
}

export function showProgress() {
  for (const pack of document.querySelectorAll("[data-levels]")) {
    const levels = recordsIn(pack);
    const [n, all] = [levels.filter(({ best }) => best).length, levels.length];
    pack.querySelector("progress").value = n;
    pack.querySelector("[data-solved]").textContent = n
      ? phrase("{n} of {all}", { n, all })
      : plural("{n} level", "{n} levels", all);
    const count = pack.querySelector(".star-count");
    count.querySelector("b").textContent = levels.reduce((sum, { stars }) => sum + stars, 0);
    count.hidden = n === 0;
  }
}
