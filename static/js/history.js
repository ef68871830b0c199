// The player's daily results, kept in the browser. docs/links.md gives the format.

import { formatTime } from "./clock.js";
import { copyAndSay } from "./page.js";
import { isCount, isObject } from "./records.js";
import { forGood } from "./storage.js";
import { phrase } from "./words.js";

const VERSION = 1;
const DAY_MS = 86_400_000;

export const dayNumber = (date) => Date.parse(date) / DAY_MS;

/** The player's calendar date. */
export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const isSolved = (result) => isCount(result?.moves);
export const overPar = ({ moves, par }) => (par === null ? Infinity : moves - par);

function isResult(result) {
  if (!isObject(result) || typeof result.title !== "string") return false;
  if (result.moves === undefined) return true;
  return [result.moves, result.seconds, result.par === null ? 0 : result.par].every(isCount);
}

export function isHistory(history) {
  const isDay = ([date, results]) =>
    /^\d{4}-\d\d-\d\d$/.test(date) &&
    !Number.isNaN(dayNumber(date)) &&
    isObject(results) &&
    Object.values(results).every(isResult);
  return (
    history?.version === VERSION &&
    isObject(history.days) &&
    Object.entries(history.days).every(isDay)
  );
}

export function loadHistory() {
  const stored = forGood.get("daily");
  return isHistory(stored) ? stored : { version: VERSION, days: {} };
}

/** `fresh` came after `old`. The better finish counts, and all earlier help counts against it. */
function followed(old, fresh) {
  const helped = Boolean(old.helped || old.spoiled || fresh.helped);
  const onTime = old.onTime || fresh.onTime;
  if (!isSolved(old)) return { ...(isSolved(fresh) ? {} : old), ...fresh, helped, onTime };
  if (isSolved(fresh) && fresh.moves < old.moves) return { ...fresh, helped, onTime };
  return { ...old, spoiled: helped, onTime };
}

/** Of two records, nobody knows which came first, so each finish keeps its own mark. */
function combined(one, other) {
  const [best] = [one, other].filter(isSolved).sort(bestFirst);
  if (!best) return followed(one, other);
  const spoiled = [one, other].some((result) => result.helped || result.spoiled);
  return { ...best, spoiled, onTime: one.onTime || other.onTime };
}

export const bestFirst = (one, other) =>
  Boolean(one.helped) - Boolean(other.helped) ||
  overPar(one) - overPar(other) ||
  one.moves - other.moves ||
  one.seconds - other.seconds;

function merge(days, join) {
  const history = loadHistory();
  for (const [date, results] of Object.entries(days)) {
    const kept = new Map(Object.entries(history.days[date] ?? {}));
    for (const [kind, result] of Object.entries(results)) {
      kept.set(kind, kept.has(kind) ? join(kept.get(kind), result) : result);
    }
    history.days[date] = Object.fromEntries(kept);
  }
  forGood.set("daily", history);
}

export const resultOf = (date, kind) => loadHistory().days[date]?.[kind];
export const addResult = (date, kind, result) => merge({ [date]: { [kind]: result } }, followed);

export const importDays = (days) => merge(days, combined);

export function streaks({ days }) {
  const played = Object.keys(days)
    .filter((date) => Object.values(days[date]).some((result) => result.onTime))
    .map(dayNumber)
    .sort((one, other) => one - other);
  let [run, best, current] = [0, 0, 0];
  played.forEach((day, index) => {
    run = day === played[index - 1] + 1 ? run + 1 : 1;
    best = Math.max(best, run);
    // Yesterday's is still alive; tomorrow's belongs to someone who has flown west.
    if (Math.abs(day - dayNumber(today())) <= 1) current = run;
  });
  return { current, best };
}

export function describeMoves(result) {
  const over = overPar(result);
  if (over === Infinity) return phrase("{n} moves", { n: result.moves });
  return over === 0 ? phrase("par") : phrase("par + {n}", { n: over });
}

/** A day's results for pasting into a chat. They say nothing of the solutions. */
function resultText(date, link) {
  const history = loadHistory();
  const lines = Object.values(history.days[date] ?? {})
    .filter(isSolved)
    .map((result) => {
      const badge = result.helped ? "💡" : overPar(result) === 0 ? "⭐" : "✅";
      const slots = {
        badge,
        title: result.title,
        score: describeMoves(result),
        time: formatTime(result.seconds),
      };
      return result.helped
        ? phrase("{badge} {title}: {score}, {time}, with hints", slots)
        : phrase("{badge} {title}: {score}, {time}, no hints", slots);
    });
  const { current } = streaks(history);
  const streak = current > 1 ? [phrase("🔥 {n} days in a row", { n: current })] : [];
  return [phrase("Fewest daily, {date}", { date }), ...lines, ...streak, link].join("\n");
}

export const copyResult = (date, link) =>
  copyAndSay(resultText(date, link), phrase("Copied the result."));
