// On a game against the clock: keeps its time, and shows the averages at its finish.

import { listen, onOpen } from "./lifetime.js";
import { byId, copyAndSay, isTyping, on } from "./page.js";
import { addTimes, averageOf, timesOf } from "./times.js";
import { phrase } from "./words.js";

function showFinish({ detail: { solved, seconds, length, helped, isOwn } }) {
  if (solved === undefined || !seconds) return;
  const { timed: size, id } = byId("game").dataset;
  if (isOwn && !helped) addTimes(size, [{ id, seconds, at: Date.now() }]);
  const figures = {
    seconds,
    pace: length / seconds,
    "of-5": averageOf(timesOf(size), 5),
    "of-12": averageOf(timesOf(size), 12),
  };
  for (const [name, value] of Object.entries(figures)) {
    byId(`timed-${name}`).textContent = value?.toFixed(1) ?? "–";
  }
}

function open() {
  listen(document, "turn", showFinish);
  on("click", "[data-solution]", ({ dataset }) =>
    copyAndSay(dataset.solution, phrase("Copied the moves.")),
  );
  listen(document, "keydown", (event) => {
    const isFree = !isTyping(event) && !event.target.matches("button, a");
    if (event.key !== " " || !isFree || !byId("onward")) return;
    event.preventDefault();
    byId("onward").click();
  });
}

onOpen(import.meta.url, open);
