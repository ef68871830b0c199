// On a game's page: keeps its progress and its best finish, and says what was kept before.

import { address } from "./address.js";
import { byId } from "./page.js";
import { addRecord, askToKeepStorage, keyOf, recordOf, resuming } from "./records.js";
import { plural } from "./words.js";

// Why a game is played, as in fewest/web/loading.py.
const OCCASION = ["daily", "level", "challenge", "pack", "timed"];

export function keepRecord(game) {
  const key = keyOf(game.dataset);
  game.addEventListener("progress", ({ detail }) => {
    // Merely opening a link must not replace a game, or claim a finish.
    if (detail.isOwn) addRecord(key, recordFrom(game.dataset, detail));
  });
  game.addEventListener("turn", ({ detail }) => {
    if (detail.isOwn && "solved" in detail) askToKeepStorage();
    showMemo(recordOf(key), detail);
  });
}

function recordFrom({ title, summary, place }, detail) {
  const { moves, history, helped, stars, par, solved, tooLong } = detail;
  const played = { moves, length: Number(detail.length), seconds: detail.seconds, helped };
  const query = new URLSearchParams(
    [...address.searchParams].filter(([name]) => OCCASION.includes(name)),
  );
  const record = {
    title,
    about: place ?? summary,
    at: Date.now(),
    query: String(query),
    next: undefined,
  };
  if (solved === undefined) {
    return moves
      ? { ...record, game: { ...played, history, tooLong: tooLong !== undefined } }
      : record;
  }
  const onward = byId("onward");
  const next = onward.dataset.place && {
    about: onward.dataset.place,
    key: onward.pathname.split("/").slice(-2).join("/"),
  };
  return {
    ...record,
    next,
    best: { ...played, stars: Number(stars ?? 0), par: par ? Number(par) : null },
  };
}

function showMemo(record, { length, solved, isOwn }) {
  const memo = byId("memo");
  const [text, link] = memo.children;
  const { best, game } = record;
  link.hidden = !game || isOwn || Number(length) > 0;
  if (!link.hidden) link.href = address.pathname + resuming(record);
  // It shows before the first move and after a finish that was no better, never in mid-game.
  const isOfInterest = solved === undefined ? !isOwn && length === "0" : best?.length < length;
  const said = link.hidden
    ? best && plural("Your best: {n:,} move.", "Your best: {n:,} moves.", best.length)
    : plural("You left this after {n:,} move.", "You left this after {n:,} moves.", game.length);
  text.textContent = said ?? "";
  memo.hidden = !said || !isOfInterest;
}
