// Export and Import: the whole record as one file. Version 1 held only the days.

import { importDays, isHistory, loadHistory } from "./history.js";
import { whileOpen } from "./lifetime.js";
import { notice, on } from "./page.js";
import { addRecord, allRecords, isObject, isRecord } from "./records.js";
import { addTimes, allTimes, isTimes } from "./times.js";
import { phrase, plural, sentences } from "./words.js";

const VERSION = 2;
const LARGEST_BYTES = 20_000_000;

function exportRecord() {
  const whole = {
    version: VERSION,
    days: loadHistory().days,
    puzzles: allRecords(),
    times: allTimes(),
  };
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(whole, null, 1)], { type: "application/json" }),
  );
  Object.assign(document.createElement("a"), { href, download: "fewest-record.json" }).click();
}

/** Returns what it took, in words, or throws before it takes anything. */
function importRecord(text) {
  const { version, days, puzzles = {}, times = {} } = JSON.parse(text);
  const records = isObject(puzzles) && Object.entries(puzzles);
  const isWhole =
    isHistory({ version: 1, days }) &&
    isTimes(times) &&
    records.every(([key, one]) => isRecord(key, one));
  if (![1, VERSION].includes(version) || !isWhole) throw new TypeError("Not an export");
  importDays(days);
  for (const [key, record] of records) addRecord(key, record);
  for (const [size, solves] of Object.entries(times)) addTimes(size, solves);
  return sentences(
    plural("Imported {n} day.", "Imported {n} days.", Object.keys(days).length),
    records.length > 0 && plural("Also {n:,} puzzle.", "Also {n:,} puzzles.", records.length),
  );
}

export function enableBackup(whenImported) {
  on("click", "#export", exportRecord);
  on("change", "#import", async (input) => {
    const [file] = input.files;
    if (!file) return;
    try {
      notice(importRecord(await whileOpen(file.slice(0, LARGEST_BYTES).text())), 4);
    } catch {
      notice(phrase("That file is not an export from this page. Your record is unchanged."), 8);
    }
    input.value = "";
    whenImported();
  });
}
