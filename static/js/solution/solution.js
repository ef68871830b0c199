// The solution page: the search with its progress, and the player.

import { animateChanges } from "../board/motion.js";
import { watchPointer } from "../board/pointer.js";
import { Zoom } from "../board/zoom.js";
import { setQuery } from "../page/address.js";
import { onOpen } from "../page/lifetime.js";
import { byId, copyAndSay, notice, on, showCarriedNotice } from "../page/page.js";
import { abort, fire, post } from "../page/request.js";
import { enableSharing } from "../page/share.js";
import { Transport } from "../page/transport.js";
import { phrase, sentences } from "../page/words.js";
import { Following } from "./following.js";

const LONGEST_PLAN_IN_ADDRESS = 1500;

const answer = () => byId("answer").dataset;
const fieldOf = (name) => byId("answer").querySelector(`[name=${name}]`).value;
const sequence = () => ({ moves: fieldOf("moves"), plan: fieldOf("plan") });

let page, transport, following, shown, drawing, searching, isStale;
let taken; // the sequence that the player was last given

/** One request at a time, always for the step that is wanted now. */
function showStep() {
  drawing ??= (async () => {
    await null;
    while (shown !== transport.step || isStale) {
      const [{ step }, follow] = [transport, following.isOn ? "1" : ""];
      isStale = false;
      const listed = document.querySelector(".steps").dataset.page;
      if (!(await fire(byId("player"), { step, shown, follow, page: listed }))) {
        transport.load(transport.length, shown);
        break;
      }
      markStep(step);
    }
    drawing = null;
  })();
  return drawing;
}

function redraw() {
  isStale = transport.length > 0;
  return showStep();
}

function markStep(step) {
  shown = step;
  for (const link of document.querySelectorAll(".steps [data-step]")) {
    link.ariaCurrent = Number(link.dataset.step) === step ? "step" : null;
  }
  setQuery({ step: step || "" });
}

function takeAnswer() {
  const [{ length, step, state }, { plan }] = [answer(), sequence()];
  const [before, place] = [taken, transport.step];
  taken = sequence();
  abort(byId("player"));
  transport.load(Number(length), Number(step));
  markStep(Number(step));
  if (place && before?.moves === taken.moves) {
    if (before.plan === plan) Promise.resolve(drawing).then(() => transport.jump(place));
    else notice(phrase("A shorter way turned up, so the steps begin again."), 6);
  }
  if (state === "open") keepPlan();
  if (following.isOn) redraw();
}

/** An unproved solution may not be found again, so Reload needs it in the address. */
function keepPlan() {
  const { plan } = sequence();
  if (plan.length < LONGEST_PLAN_IN_ADDRESS) setQuery({ plan });
}

function followSearches() {
  on("htmx:before:request", "#summary, #longer, .segments", (_, { detail }) => {
    searching = detail.ctx;
    answer().state = "searching";
  });
  on("htmx:finally:request", "#solution", (_, { detail }) => {
    if (detail.ctx !== searching || answer().state !== "searching") return;
    answer().state = "open";
    if (answer().length !== "0") keepPlan();
    else byId("headline").textContent = phrase("Stopped before a way was found.");
  });
  on("click", "#stop", () => searching?.request.abort());
  on("change", "[name=from]", ({ value }) => {
    setQuery({ from: value === "start" ? value : "", plan: "" });
  });
}

async function copyMoves(button) {
  try {
    const asked = post(page.textUrl, { ...sequence(), as: button.dataset.copy });
    const text = asked.then(async (response) => (await response.text()).trim());
    const inWords = button.dataset.copy === "words";
    await copyAndSay(text, inWords ? phrase("Copied the words.") : phrase("Copied the moves."));
  } catch (failure) {
    notice(sentences(phrase("The moves were not copied."), failure.message), 6);
  }
}

function watchInput() {
  animateChanges(byId("board"));
  watchPointer(byId("board"), new Zoom(byId("board")), { tap: () => following.next() });
  enableSharing(() => ({ ...sequence(), step: transport.step }));
  new MutationObserver(takeAnswer).observe(byId("summary"), { childList: true });
  on("click", "a[data-step]", (link, event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    transport.jump(Number(link.dataset.step));
    if (link.closest(".steps")) byId("board").scrollIntoView({ block: "nearest" });
  });
  on("click", "[data-copy]", copyMoves);
}

function open() {
  showCarriedNotice();
  page = byId("solution").dataset;
  transport = new Transport(showStep);
  shown = 0;
  drawing = searching = taken = null;
  following = new Following({
    redraw,
    jump: (step) => transport.jump(step),
    settle: () => searching?.request.abort(),
    place: () => ({ ...sequence(), step: transport.step }),
  });
  watchInput();
  followSearches();
  if (answer().state !== "searching") takeAnswer();
}

onOpen(import.meta.url, open);
