// Fills in the player's progress on anything that lists a pack's levels in `data-levels`.
import { recordOf } from "./records.js";
import { phrase } from "./words.js";

export const recordsIn = (pack) => pack.dataset.levels.split(" ").map(recordOf);

export function showProgress() {
  for (const pack of document.querySelectorAll("[data-levels]")) {
    const bests = recordsIn(pack).map(({ best }) => best);
    const n = bests.filter(Boolean).length;
    if (n === 0) continue;
    pack.querySelector("progress").value = n;
    pack.querySelector("[data-solved]").textContent = phrase("{n} of {all}", {
      n,
      all: bests.length,
    });
    const stars = pack.querySelector(".star-count");
    stars.querySelector("b").textContent = bests.reduce(
      (sum, best) => sum + (Number(best?.stars) || 0),
      0,
    );
    stars.hidden = false;
  }
}
