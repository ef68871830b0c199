// Whether the player has had help with a puzzle: a hint, the coach, or a page that shows its answer.
// It counts against every finish that comes after it.
import { addResult, resultOf } from "./history.js";
import { addRecord, keyOf, recordOf } from "./records.js";
import { thisTab } from "./storage.js";

export function noteHelp({ kind, id, daily, title }) {
  const key = keyOf({ kind, id });
  addRecord(key, { ...recordOf(key), helped: true });
  if (daily) addResult(daily, kind, { title, helped: true });
}

export function hadHelp({ kind, id, daily }) {
  const result = daily ? resultOf(daily, kind) : null;
  const inOlderRelease = thisTab.get(`help:${kind}:${id}`);
  return Boolean(
    recordOf(keyOf({ kind, id })).helped || inOlderRelease || result?.helped || result?.spoiled,
  );
}
