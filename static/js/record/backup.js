// Export and Import: the whole record as one file.

import { whileOpen } from "../page/lifetime.js";
import { notice, on } from "../page/page.js";
import { phrase, plural, sentences } from "../page/words.js";
import { openRecord } from "./players.js";

const LARGEST_BYTES = 20_000_000;

function exportRecord() {
  const text = JSON.stringify(openRecord().exported(), null, 1);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "fewest-record.json" }).click();
}

function inWords({ days, puzzles, times, malformed, isStored }) {
  if (malformed && days + puzzles + times === 0) {
    return phrase("That file is not an export from this page. Your record is unchanged.");
  }
  if (!isStored) return phrase("Not all of it could be stored, so keep the file.");
  return sentences(
    plural("Imported {n} day.", "Imported {n} days.", days),
    puzzles && plural("Also {n:,} puzzle.", "Also {n:,} puzzles.", puzzles),
    malformed && plural("{n:,} entry was damaged.", "{n:,} entries were damaged.", malformed),
  );
}

export function enableBackup(whenImported) {
  on("click", "#export", exportRecord);
  on("change", "#import", async (input) => {
    const [file] = input.files;
    if (!file) return;
    const reading = new Response(file.slice(0, LARGEST_BYTES)).json().catch(() => null);
    notice(inWords(openRecord().import(await whileOpen(reading))), 8);
    input.value = "";
    whenImported();
  });
}
