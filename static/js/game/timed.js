// On a game against the clock: the list of times, and their averages at the finish.

import { listen, onOpen } from "../page/lifetime.js";
import { byId, copyAndSay, ignoreTapAfter, isTyping, on } from "../page/page.js";
import { phrase } from "../page/words.js";
import { openRecord } from "../record/players.js";

/** The mean of the last `count`, less their best and worst. */
function averageOf(times, count) {
  if (times.length < count) return null;
  const sorted = times
    .slice(-count)
    .map(({ seconds }) => seconds)
    .sort((one, other) => one - other);
  return sorted.slice(1, -1).reduce((sum, seconds) => sum + seconds) / (count - 2);
}

function chipOf({ id, seconds }) {
  const chip = Object.assign(document.createElement("button"), {
    className: "chip",
    value: id,
    textContent: `${seconds.toFixed(2)} ×`,
    ariaLabel: phrase("Remove the time {seconds}", { seconds: seconds.toFixed(2) }),
  });
  const item = document.createElement("li");
  item.append(chip);
  return item;
}

function showFigures(figures) {
  for (const [name, value] of Object.entries(figures)) {
    byId(`timed-${name}`)?.replaceChildren(value?.toFixed(1) ?? "–");
  }
}

function open() {
  const [record, size] = [openRecord(), byId("game").dataset.timed];
  function showTimes() {
    const times = record.times(size);
    byId("times")?.replaceChildren(...times.map(chipOf).reverse());
    showFigures({ "of-5": averageOf(times, 5), "of-12": averageOf(times, 12) });
  }
  showTimes();
  listen(document, "turn", ({ detail: { solved, seconds, length } }) => {
    if (solved === undefined) return;
    if (seconds) showFigures({ seconds, pace: length / seconds });
    showTimes();
  });
  ignoreTapAfter("#times button");
  on("click", "#times button", ({ value }) => {
    record.removeTime(size, value);
    showTimes();
  });
  on("click", "[data-solution]", ({ dataset }) =>
    copyAndSay(dataset.solution, phrase("Copied the moves.")),
  );
  listen(document, "keydown", (event) => {
    // A click leaves the focus on one of the game's own controls, which Space must not press.
    const isFree = !event.target.matches("button, a") || event.target.closest(".dock, #extras");
    if (event.key !== " " || isTyping(event) || !isFree) return;
    event.preventDefault();
    event.target.blur();
    if (!event.repeat) byId("deal")?.click();
  });
}

onOpen(import.meta.url, open);
