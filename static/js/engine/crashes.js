// Pyodide has crashed whole tabs on phones. A start that never ended keeps the engine off.
import { forGood } from "../storage.js";
import { release } from "./release.js";

const KEY = "engine-starting";
const WEEK_MS = 7 * 86_400_000;

export function crashedLately() {
  const mark = forGood.get(KEY);
  return mark?.runtime === release.runtime && Date.now() - mark.time < WEEK_MS;
}

/** A tab that is closed, or dropped while hidden, has not crashed. */
export async function watchingForCrash(start) {
  const done = new AbortController();
  const clear = () => forGood.remove(KEY);
  const mark = () =>
    document.hidden ? clear() : forGood.set(KEY, { runtime: release.runtime, time: Date.now() });
  document.addEventListener("visibilitychange", mark, done);
  addEventListener("pagehide", clear, done);
  mark();
  try {
    return await start();
  } finally {
    done.abort();
    clear();
  }
}
