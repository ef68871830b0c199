// The home page: where the player left off, today's puzzles, and their packs.

import { isSolved, loadHistory, streaks, today } from "./history.js";
import { listen, onOpen, whileOpen } from "./lifetime.js";
import { showProgress } from "./pack-progress.js";
import { byId } from "./page.js";
import { allRecords, recordOf, resuming } from "./records.js";
import { post } from "./request.js";
import { phrase, plural } from "./words.js";

const OTHERS_SHOWN = 4;

/** Unfinished games, and the level after a pack's last finish, the latest first. */
function waysOn() {
  const records = allRecords();
  const latestFirst = Object.entries(records).sort(
    ([, one], [, other]) => (other.at ?? 0) - (one.at ?? 0),
  );
  return latestFirst.flatMap(([key, record]) => {
    const { title, about, game, next, query } = record;
    if (game) return [{ key, title, about, query: resuming(record), game }];
    const isUntouched =
      next && /^\w+\/\w+$/.test(next.key) && !records[next.key]?.game && !records[next.key]?.best;
    return isUntouched ? [{ ...next, query: `?${new URLSearchParams(query)}` }] : [];
  });
}

async function showBoard(thumb, root, { key, game }) {
  thumb.replaceChildren();
  const moves = game && !game.tooLong ? game.moves : "";
  const response = await post(`${root}fragments/${key}/thumb`, { moves });
  thumb.innerHTML = await whileOpen(response.text());
}

/** With nothing under way, the card offers the first level, unless that is solved. */
function offerAnotherPack(card) {
  if (!recordOf(card.dataset.level).best) return;
  card.querySelector("h2").textContent = phrase("What next?");
  card.querySelector("p").textContent = phrase("Nothing is left half done.");
  card.querySelector("a span").textContent = phrase("Pick a pack");
  card.querySelector("a").href = byId("all-packs").href;
}

function showContinue() {
  const { root } = byId("home").dataset;
  const [first, ...others] = waysOn();
  const card = byId("continue");
  if (!card) return;
  if (!first) return offerAnotherPack(card);
  const made = first.game && plural("{n:,} move in", "{n:,} moves in", first.game.length);
  card.querySelector("h2").textContent = first.title ?? phrase("Up next");
  card.querySelector("p").textContent = [first.about, made].filter(Boolean).join(" · ");
  card.querySelector("a span").textContent = phrase("Continue");
  card.querySelector("a").href = root + first.key + first.query;
  // The card does its job without a picture.
  showBoard(card.querySelector(".thumb"), root, first).catch(() => {});

  const list = byId("unfinished");
  const links = others.slice(0, OTHERS_SHOWN).map(({ key, title, about, query }) =>
    Object.assign(document.createElement("a"), {
      href: root + key + query,
      className: "button small",
      textContent: [title, about].filter(Boolean).join(" · "),
    }),
  );
  list.replaceChildren(list.firstElementChild, ...links);
  list.hidden = !links.length;
}

function showToday() {
  const history = loadHistory();
  const n = Object.values(history.days[today()] ?? {}).filter(isSolved).length;
  const { current } = streaks(history);
  byId("streak").textContent = current;
  byId("streak").parentElement.classList.toggle("lit", current > 0);
  if (n) byId("solved-today").textContent = phrase("{n} of 3 solved.", { n });
  else if (current) byId("solved-today").textContent = phrase("Solve one to keep your streak.");
}

function show() {
  showContinue();
  showToday();
  showProgress();
}

onOpen(import.meta.url, () => {
  listen(window, "pageshow", (event) => event.persisted && show());
  show();
});
