// Times against the clock, by kind and size, such as `sliding 4x4`.
import { isCount, isObject } from "./records.js";
import { forGood } from "./storage.js";

const KEPT = 100;

const isSolve = (solve) =>
  typeof solve?.id === "string" && isCount(solve.seconds) && isCount(solve.at);
export const isTimes = (times) =>
  isObject(times) &&
  Object.values(times).every((solves) => Array.isArray(solves) && solves.every(isSolve));

export function allTimes() {
  const times = forGood.get("times");
  return isTimes(times) ? times : {};
}

export const timesOf = (size) => new Map(Object.entries(allTimes())).get(size) ?? [];

/** Only the first finish of a scramble counts. */
export function addTimes(size, solves) {
  const inOrder = [...timesOf(size), ...solves].sort((one, other) => one.at - other.at);
  const firsts = inOrder.filter((one) => one === inOrder.find(({ id }) => id === one.id));
  forGood.set("times", { ...allTimes(), [size]: firsts.slice(-KEPT) });
}

/** The mean of the last `count`, less their best and worst. Null if there are fewer. */
export function averageOf(solves, count) {
  if (solves.length < count) return null;
  const sorted = solves
    .slice(-count)
    .map(({ seconds }) => seconds)
    .sort((one, other) => one - other);
  return sorted.slice(1, -1).reduce((sum, seconds) => sum + seconds) / (count - 2);
}
