// On the page of a daily puzzle: keeps its progress and result.

import {
  addResult,
  copyResult,
  dayNumber,
  isSolved,
  loadHistory,
  resultOf,
  streaks,
  today,
} from "./history.js";
import { byId, on } from "./page.js";
import { adviseOnKeeping } from "./records.js";

/** The time already spent on an unfinished daily, in this tab or one long closed. */
export function secondsSpent({ daily, kind }) {
  const result = daily ? resultOf(daily, kind) : null;
  return (!isSolved(result) && Number(result?.seconds)) || 0;
}

export function keepDailyResult(game) {
  const { daily: date, kind, title } = game.dataset;
  // A link that opens on the finished board is not this player's finish.
  let played = false;
  game.addEventListener("progress", ({ detail }) => {
    const { solved, moves, length, par, helped, tooLong, canUndo, canRedo } = detail;
    played ||= solved === undefined || detail.seconds > 0;
    // Merely opening the puzzle must not wipe out a game that was left half played.
    if (!played || (canUndo ?? canRedo) === undefined) return;
    const result = { title, helped, seconds: Math.round(detail.seconds) };
    if (solved === undefined) {
      result.position = tooLong === undefined ? moves : "";
    } else {
      // A day either way lets a game run past midnight, or across time zones.
      const onTime = Math.abs(dayNumber(today()) - dayNumber(date)) <= 1;
      Object.assign(result, { moves: Number(length), par: par ? Number(par) : null, onTime });
    }
    addResult(date, kind, result);
  });
  game.addEventListener("turn", ({ detail }) => {
    if (!played || detail.solved === undefined) return;
    adviseOnKeeping(byId("keep-streak"), streaks(loadHistory()).current);
  });
  on("click", "#copy-result", (button) => copyResult(date, button.dataset.url));
}
