// The daily page: follows the player's date, and shows their record.
import { formatTime } from "./clock.js";
import {
  bestFirst,
  copyResult,
  describeMoves,
  importHistory,
  isSolved,
  loadHistory,
  overPar,
  streaks,
  today,
} from "./history.js";
import { byId, notice, on } from "./page.js";
import { insist } from "./request.js";
import { forGood } from "./storage.js";
import { phrase, plural } from "./words.js";

const DATE_CHECK_MS = 20_000;
const LARGEST_IMPORT_BYTES = 5_000_000;

const page = byId("daily").dataset;
const shownDate = () => byId("lineup").dataset.date;
const followsToday = !new URLSearchParams(location.search).has("date");
const withHelp = (score, { helped }) => (helped ? phrase("{score}, with hints", { score }) : score);
let asking = false;

function showLineup(results) {
  for (const card of document.querySelectorAll("#lineup [data-kind]")) {
    const result = results[card.dataset.kind];
    const outcome = card.querySelector(".outcome");
    const link = card.querySelector("a");
    card.classList.toggle("done", isSolved(result));
    if (isSolved(result)) {
      const score = phrase("✓ {n} moves ({score})", {
        n: result.moves,
        score: describeMoves(result),
      });
      outcome.textContent = withHelp(score, result);
    } else if (result?.position) {
      outcome.textContent = phrase("Carry on");
      link.search = new URLSearchParams({ daily: shownDate(), moves: result.position });
    }
  }
  byId("copy-result").hidden = !Object.values(results).some(isSolved);
  byId("today").hidden = shownDate() === today();
}

function showArchive(days) {
  for (const link of document.querySelectorAll("[data-day]")) {
    const solved = Object.values(days[link.dataset.day] ?? {}).filter(isSolved).length;
    link.inert = link.dataset.day > today() && !solved;
    const dots = link.querySelector("small");
    if (!dots) continue;
    dots.textContent = "●".repeat(solved);
    link.ariaLabel = solved
      ? phrase("{day}, {n} solved", { day: link.firstChild.data, n: solved })
      : null;
  }
}

function showRecord(history) {
  const finishes = Object.values(history.days).flatMap(Object.values).filter(isSolved);
  const { current, best } = streaks(history);
  byId("streak").textContent = current;
  byId("best-streak").textContent = best;
  byId("solved").textContent = finishes.length;
  byId("at-par").textContent = finishes.filter((one) => !one.helped && !overPar(one)).length;
  const bestLast = finishes.sort(bestFirst).reverse();
  const bests = [...new Map(bestLast.map((one) => [one.title, one]))].sort();
  const body = byId("bests").tBodies[0];
  body.replaceChildren();
  for (const [title, result] of bests) {
    const row = body.insertRow();
    const moves = withHelp(describeMoves(result), result);
    for (const text of [title, moves, formatTime(result.seconds)]) {
      row.insertCell().textContent = text;
    }
  }
  byId("bests").hidden = !bests.length;
}

function show() {
  const history = loadHistory();
  showLineup(history.days[shownDate()] ?? {});
  showArchive(history.days);
  showRecord(history);
}

async function followDate() {
  if (followsToday && !asking && shownDate() !== today()) {
    asking = true;
    await insist(page.url, { date: today() }, { target: "#day" });
    asking = false;
  }
  show();
}

on("click", "#copy-result", () => copyResult(shownDate(), page.link));
on("click", "#export", () => {
  const file = new Blob([JSON.stringify(loadHistory(), null, 1)], { type: "application/json" });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: "fewest-daily.json" }).click();
});
on("change", "#import", async (input) => {
  const [file] = input.files;
  if (!file) return;
  try {
    const days = importHistory(await file.slice(0, LARGEST_IMPORT_BYTES).text());
    notice(plural("Imported {n} day.", "Imported {n} days.", days), 4);
  } catch {
    notice(phrase("That file is not an export from this page. Your record is unchanged."), 8);
  }
  input.value = "";
  show();
});
byId("unkept").hidden = forGood.set("works", true);
for (const type of ["pageshow", "storage", "visibilitychange"]) addEventListener(type, followDate);
setInterval(followDate, DATE_CHECK_MS);
followDate();
