// The game page. It knows no rules: it queues gestures, and keeps what the server sends back.

import { address, follow, setQuery } from "./address.js";
import { Clock } from "./clock.js";
import { keepDailyResult, secondsSpent } from "./daily-game.js";
import { addFeel } from "./feel.js";
import { hadHelp, noteHelp } from "./help.js";
import { keepRecord } from "./keeping-game.js";
import { watchKeys } from "./keys.js";
import { listen, onLeave, onOpen, visit } from "./lifetime.js";
import { animateChanges, shake } from "./motion.js";
import { byId, closeOnBackdrop, on, showCarriedNotice } from "./page.js";
import { between, cellPoint, watchButtons, watchPointer } from "./pointer.js";
import { Queue } from "./queue.js";
import { keyOf, recordOf } from "./records.js";
import { insist, send } from "./request.js";
import { enableSharing } from "./share.js";
import { thisTab } from "./storage.js";
import { phrase } from "./words.js";
import { Zoom } from "./zoom.js";

const TRACE_STEP_PX = 6;

const record = () => byId("record").dataset;
const gameKey = () => `game:${game.dataset.kind}:${game.dataset.id}`;
const isHint = (input) => input.startsWith("hint");
const isHelp = (input) => isHint(input) || input.startsWith("coach");

let game, board, clock, queue;
let helped; // the mark of this game; help after its finish leaves it alone
let isOwn; // the player has moved, rather than only opened a link
let slowHint; // stops the hint that is being searched for

async function deliver(inputs) {
  const { history, plan, strength, moves, coaching = "" } = record();
  const hadFocus = game.contains(document.activeElement) && document.activeElement;
  const { par = "", proved = "" } = game.querySelector("#par [data-par]")?.dataset ?? {};
  const values = { history, plan, strength, coaching, par, proved, inputs: JSON.stringify(inputs) };
  const stop = new AbortController();
  const onSlow = () => isHint(inputs[0]) && beginSlowHint(stop);
  await send(game.dataset.url, values, { signal: stop.signal, onSlow }).finally(endSlowHint);
  if (stop.signal.aborted) return;
  if (inputs.some((input) => input !== "sync") && record().moves !== moves) {
    helped ||= hadHelp(game.dataset);
    isOwn = true;
  }
  show();
  if ("refused" in record()) shake(board);
  if (hadFocus && !hadFocus.isConnected) game.querySelector("[data-arrows]")?.focus();
  // Enter presses what has the focus, so that must be what a hint points at.
  if (document.activeElement.matches("[data-arrows]")) {
    game.querySelector(".marked[data-arrows]")?.focus();
  }
}

function beginSlowHint(stop) {
  slowHint = stop;
  byId("hint").ariaBusy = true;
  putMovesFirst();
}

function endSlowHint() {
  slowHint = null;
  byId("hint")?.removeAttribute("aria-busy");
}

/** A player who moves on has no more use for the hint. */
function putMovesFirst() {
  if (!queue.items.every(isHint)) slowHint?.abort();
}

/**
 * This tab's last game counts only on the visit that played it, or at the address where it left off.
 * The address alone would not do: it lags behind a move that is in flight. Failing that, the link
 * may resume a game that was left in another tab.
 */
function savedGame() {
  const stored = thisTab.get(gameKey());
  const sameMoves = stored?.moves && stored.moves === record().moves;
  if (stored?.visit === visit || stored?.query === address.search || sameMoves) return stored;
  const { game: left } = recordOf(keyOf(game.dataset));
  const isResumed =
    left?.moves === record().moves || (left?.tooLong && address.searchParams.has("kept"));
  return isResumed ? { ...left, plan: "", waiting: [] } : null;
}

function save() {
  const { history, moves, plan, coaching } = record();
  const { seconds } = clock;
  const waiting = queue.items;
  const query = address.search;
  thisTab.set(gameKey(), {
    visit,
    query,
    history,
    moves,
    plan,
    coaching,
    waiting,
    seconds,
    helped,
    isOwn,
  });
}

function announce(type) {
  const detail = { ...record(), seconds: clock.seconds, helped, isOwn };
  game.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
}

function keep() {
  save();
  announce("progress");
}

function show() {
  const { moves, solved, canUndo, canRedo, tooLong } = record();
  const finished = solved !== undefined;
  clock.running = !finished && canUndo !== undefined;
  byId("undo").ariaDisabled = canUndo === undefined;
  byId("redo").ariaDisabled = canRedo === undefined;
  for (const button of game.querySelectorAll("#hint, #coach")) button.ariaDisabled = finished;
  byId("coach")?.setAttribute("aria-pressed", "coaching" in record());
  if (finished) byId("helped").hidden = !helped;
  else helped ||= hadHelp(game.dataset);
  const inLink = tooLong === undefined;
  setQuery({ moves: inLink ? moves : "", kept: inLink ? "" : "here" }, save);
  for (const link of document.querySelectorAll("[data-with-moves]")) {
    const query = new URLSearchParams(link.search);
    if (inLink && moves) query.set("moves", moves);
    else query.delete("moves");
    link.search = query;
  }
  announce("progress");
  announce("turn");
}

function play(input) {
  if (isHelp(input) && !("solved" in record())) noteHelp(game.dataset);
  queue.push(input);
  putMovesFirst();
}

function press(control) {
  byId(control.dataset.for)?.focus();
  play(control.dataset.input);
}

/** A finger that lands on a `data-trace` piece leads it along. */
function trace(start) {
  let last = start;
  function lead(point) {
    last = point;
    play(`over:${cellPoint(board, point)}`);
  }
  const move = (point) => between(point, last) >= TRACE_STEP_PX && lead(point);
  return { move, end: lead, cancel() {} };
}

/** Follow a link that takes the moves along, once they are all in. */
async function leaveWithMoves(link, event) {
  if (queue.idle && !("tooLong" in record())) return;
  event.preventDefault();
  await queue.settled();
  if (!("tooLong" in record())) return follow(link.href);
  const form = Object.assign(document.createElement("form"), { method: "post" });
  form.action = game.dataset.longUrl;
  for (const [name, value] of Object.entries({
    moves: record().moves,
    to: link.dataset.withMoves,
  })) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.appendChild(form).requestSubmit();
}

function watchInput() {
  animateChanges(board);
  watchKeys(game, play);
  watchButtons(board, "[data-input]", press);
  watchPointer(board, new Zoom(board, { closeUp: true }), {
    tap(target, point) {
      const control = target.closest("[data-input]");
      if (control) press(control);
      else play(`at:${cellPoint(board, point)}`);
    },
    swipe(target, direction) {
      const owner = byId(target.closest("[data-for]")?.dataset.for) ?? target;
      play(owner.closest(`[data-${direction}]`)?.dataset[direction] ?? `swipe:${direction}`);
    },
    drag: (target, point) => (target.closest("[data-trace]") ? trace(point) : null),
  });
  on("submit", "form[data-text]", (form, event) => {
    event.preventDefault();
    const field = form.querySelector("input");
    if (field.value.trim()) play(`text:${field.value.trim()}`);
    field.select();
  });
  on("click", "[data-with-moves]", leaveWithMoves);
  on("click", "#show-rules", () => byId("rules").showModal());
  closeOnBackdrop(byId("rules"));
  onLeave(keep);
  listen(document, "visibilitychange", () => document.hidden && keep());
  enableSharing(async () => {
    await queue.settled();
    return { moves: record().moves, helped };
  });
}

function open() {
  showCarriedNotice();
  [game, board, slowHint] = [byId("game"), byId("board"), null];
  const saved = savedGame();
  const spent = "solved" in record() ? 0 : secondsSpent(game.dataset);
  clock = new Clock(byId("time"), Math.max(saved?.seconds ?? 0, spent), game.dataset.timed);
  [helped, isOwn] = [saved?.helped ?? false, saved?.isOwn ?? false];
  const reassurance = phrase("Your moves are kept.");
  queue = new Queue({ deliver, isSlow: isHint, mayYield: isHint, reassurance, changed: save });
  watchInput();
  keepRecord(game);
  addFeel(game);
  if (game.dataset.daily) keepDailyResult(game);
  if (saved) {
    const behind = saved.moves !== record().moves || saved.history !== record().history;
    Object.assign(record(), { history: saved.history, plan: saved.plan });
    if (saved.coaching) record().coaching = saved.coaching;
    if (behind || saved.coaching || saved.waiting.length) queue.push("sync", ...saved.waiting);
  }
  if (queue.idle) show();
  if (game.dataset.parUrl) insist(game.dataset.parUrl, {}, { target: "#par" });
}

onOpen(import.meta.url, open);
