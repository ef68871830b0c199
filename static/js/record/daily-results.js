// A daily's results in words.

import { formatTime } from "../game/clock.js";
import { copyAndSay } from "../page/page.js";
import { phrase } from "../page/words.js";
import { streaks } from "./calendar.js";
import { isSolved } from "./record.js";

export const overPar = ({ moves, par }) => (Number.isFinite(par) ? moves - par : Infinity);

export function describeMoves(result) {
  const over = overPar(result);
  if (over === Infinity) return phrase("{n} moves", { n: result.moves });
  return over === 0 ? phrase("par") : phrase("par + {n}", { n: over });
}

function resultLine(result) {
  const slots = {
    badge: result.helped ? "💡" : overPar(result) === 0 ? "⭐" : "✅",
    title: result.title,
    score: describeMoves(result),
    time: formatTime(result.seconds),
  };
  return result.helped
    ? phrase("{badge} {title}: {score}, {time}, with hints", slots)
    : phrase("{badge} {title}: {score}, {time}, no hints", slots);
}

/** For pasting into a chat. It says nothing of the solutions. */
export function copyResult(days, date, link) {
  const results = Object.values(days[date] ?? {}).filter(isSolved);
  const { current } = streaks(days);
  const streak = current > 1 ? [phrase("🔥 {n} days in a row", { n: current })] : [];
  const lines = [phrase("Fewest daily, {date}", { date }), ...results.map(resultLine), ...streak];
  return copyAndSay([...lines, link].join("\n"), phrase("Copied the result."));
}
