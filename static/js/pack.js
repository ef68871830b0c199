// One pack: the player's stars, the level to play next, and their results.

import { enableCopying } from "./copying.js";
import { listen, onOpen } from "./lifetime.js";
import { recordsIn, showProgress } from "./pack-progress.js";
import { byId, closeOnBackdrop, on } from "./page.js";
import { resuming } from "./records.js";
import { forGood } from "./storage.js";
import { phrase } from "./words.js";

const HELPED = "!"; // as in solvers/play/challenges.py

function showLevel(level, { best, game }) {
  const [link, stars] = [level.querySelector("a"), level.querySelector(".stars")];
  const n = Number(best?.stars) || 0;
  level.classList.toggle("solved", Boolean(best));
  level.classList.toggle("begun", Boolean(game));
  stars.ariaLabel = phrase("{n} of 3 stars", { n });
  for (const [index, star] of [...stars.children].entries())
    star.classList.toggle("won", index < n);
  const query = { pack: new URLSearchParams(link.search).get("pack") };
  link.search = game ? resuming({ game, query }) : new URLSearchParams(query);
}

function show() {
  const [records, levels] = [recordsIn(byId("pack")), document.querySelectorAll(".level")];
  showProgress();
  for (const [index, record] of records.entries()) showLevel(levels[index], record);
  const unsolved = records.findIndex(({ best }) => !best);
  const index = unsolved < 0 ? records.findIndex(({ best }) => best.stars < 3) : unsolved;
  const next = byId("next-level");
  next.hidden = index < 0;
  if (index >= 0) {
    const n = index + 1;
    next.href = levels[index].querySelector("a").href;
    next.lastElementChild.textContent =
      unsolved < 0 ? phrase("Improve level {n}", { n }) : phrase("Play level {n}", { n });
  }
  const games = records.map(({ best }) => (best ? (best.helped ? HELPED : "") + best.moves : null));
  byId("results").elements.games.value = JSON.stringify(games);
  byId("results").hidden = games.every((game) => game === null);
}

function open() {
  const { id, title } = byId("pack").dataset;
  if (id) forGood.set("packs", { ...forGood.get("packs"), [id]: title });
  enableCopying();
  on("click", "#show-link", () => byId("pack-link").showModal());
  closeOnBackdrop(byId("pack-link"));
  listen(window, "pageshow", show);
  show();
}

onOpen(import.meta.url, open);
