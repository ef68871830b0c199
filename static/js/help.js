// Whether the player has had help with a puzzle: a hint, or a page that shows its answer.
// It counts against every finish that comes after it.
import { addResult, resultOf } from "./history.js";
import { thisTab } from "./storage.js";

export function noteHelp({ kind, id, daily, title }) {
  thisTab.set(`help:${kind}:${id}`, true);
  if (daily) addResult(daily, kind, { title, helped: true });
}

export function hadHelp({ kind, id, daily }) {
  const result = daily ? resultOf(daily, kind) : null;
  return Boolean(thisTab.get(`help:${kind}:${id}`) || result?.helped || result?.spoiled);
}
