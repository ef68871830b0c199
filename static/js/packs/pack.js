// One pack: the player's stars, the level to play next, and their results.

import { enableCopying } from "../page/copying.js";
import { listen, onOpen } from "../page/lifetime.js";
import { byId, closeOnBackdrop, ignoreTapAfter, notice, on } from "../page/page.js";
import { forGood, thisTab } from "../page/storage.js";
import { phrase } from "../page/words.js";
import { choosePlayer, namePlayer, openRecord, players } from "../record/players.js";
import { resuming } from "../record/record.js";
import { recordsIn, showProgress } from "./progress.js";

const HELPED = "!"; // as in solvers/play/challenges.py

function addressOf(key, { game }) {
  const { root, pack } = byId("pack").dataset;
  return root + key + (game ? resuming({ game, query: { pack } }) : `?pack=${pack}`);
}

function showLevel(level, record) {
  const { best, game, stars: n } = record;
  const stars = level.querySelector(".stars");
  level.classList.toggle("solved", Boolean(best));
  level.classList.toggle("begun", Boolean(game));
  stars.ariaLabel = phrase("{n} of 3 stars", { n });
  for (const [index, star] of [...stars.children].entries())
    star.classList.toggle("won", index < n);
  level.querySelector("a").href = addressOf(level.dataset.key, record);
}

/** A finish that came before its par has only the star that any finish earns. */
function awardStars() {
  const record = openRecord();
  for (const { dataset } of document.querySelectorAll("[data-star-limits]")) {
    const { best } = record.puzzle(dataset.key);
    const reached = dataset.starLimits.split(" ").filter((most) => best?.length <= Number(most));
    if (best) record.noteStars(dataset.key, 1 + reached.length);
  }
}

function showPlayers() {
  const { names, current } = players();
  const nameOf = (name, at) => name || phrase("Player {n}", { n: at + 1 });
  byId("player").replaceChildren(
    ...names.map((name, at) => new Option(nameOf(name, at), at, false, at === current)),
  );
}

function show() {
  awardStars();
  showPlayers();
  byId("player-name").value = players().names[players().current];
  const [records, keys] = [recordsIn(byId("pack")), byId("pack").dataset.levels.split(" ")];
  showProgress();
  for (const level of document.querySelectorAll(".level")) {
    showLevel(level, records[keys.indexOf(level.dataset.key)]);
  }
  const unsolved = records.findIndex(({ best }) => !best);
  const index = unsolved < 0 ? records.findIndex(({ stars }) => stars < 3) : unsolved;
  const next = byId("next-level");
  next.hidden = index < 0;
  if (index >= 0) {
    const n = index + 1;
    next.href = addressOf(keys[index], records[index]);
    next.lastElementChild.textContent =
      unsolved < 0 ? phrase("Improve level {n}", { n }) : phrase("Play level {n}", { n });
  }
  const games = records.map(({ best }) => (best ? (best.helped ? HELPED : "") + best.moves : null));
  byId("results").elements.games.value = JSON.stringify(games);
  byId("send-results").hidden = games.every((game) => game === null);
}

function open() {
  const { id, title } = byId("pack").dataset;
  if (id) forGood.set("packs", { ...forGood.get("packs"), [id]: title });
  const sent = thisTab.get("pack-sent");
  if (id && sent?.title === title) forGood.remove(sent.key);
  thisTab.remove("pack-sent");
  const playAs = (number) => {
    choosePlayer(number);
    show();
  };
  on("change", "#player", ({ value }) => playAs(Number(value)));
  ignoreTapAfter("#new-player");
  on("click", "#new-player", () => {
    playAs(players().names.length);
    notice(phrase("A fresh start. The last player's games are kept under their name."), 6);
  });
  on("input", "#player-name", ({ value }) => {
    namePlayer(value.trim());
    showPlayers();
  });
  enableCopying();
  on("click", "#show-link", () => byId("pack-link").showModal());
  closeOnBackdrop(byId("pack-link"));
  listen(window, "pageshow", show);
  show();
}

onOpen(import.meta.url, open);
