// Keeps something on the page in step with text that is being typed.
import { sleep } from "./lifetime.js";

const PAUSE_MS = 350;

/** Returns the function to call at each key. `work` runs after a pause, and never twice at once. */
export function whenTypingPauses(work) {
  let latest = 0;
  let line = Promise.resolve();
  return async () => {
    const mine = ++latest;
    await sleep(PAUSE_MS);
    line = line.then(() => mine === latest && work());
  };
}
