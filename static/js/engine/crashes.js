// Pyodide has crashed whole tabs on phones, which then reload. A tab that comes straight back from
// a start that never ended keeps the engine off. A browser that was quit brings back no such tab.
import { forGood, thisTab } from "../page/storage.js";
import { release } from "./release.js";

const RETURN_MS = 60_000;
const WEEK_MS = 7 * 86_400_000;

const isWithin = (ms, mark) => mark?.runtime === release.runtime && Date.now() - mark.time < ms;

export function crashedLately() {
  const unended = thisTab.get("engine-starting");
  thisTab.remove("engine-starting");
  if (isWithin(RETURN_MS, unended)) forGood.set("engine-crashed", unended);
  return isWithin(WEEK_MS, forGood.get("engine-crashed"));
}

export function forgetCrash() {
  forGood.remove("engine-crashed");
  location.reload();
}

/** A tab that is closed, or dropped while hidden, has not crashed. */
export async function watchingForCrash(start) {
  const done = new AbortController();
  const clear = () => thisTab.remove("engine-starting");
  const mark = () =>
    document.hidden
      ? clear()
      : thisTab.set("engine-starting", { runtime: release.runtime, time: Date.now() });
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
