// The solution page: the search with its progress, and the player.

import { address, setQuery } from "./address.js";
import { onOpen } from "./lifetime.js";
import { animateChanges } from "./motion.js";
import { byId, copyAndSay, notice, on, showCarriedNotice } from "./page.js";
import { watchPointer } from "./pointer.js";
import { insist, post } from "./request.js";
import { enableSharing } from "./share.js";
import { Transport } from "./transport.js";
import { phrase, sentences } from "./words.js";
import { Zoom } from "./zoom.js";

const LONGEST_PLAN_IN_ADDRESS = 1500;
const FIRST_SEARCH_SECONDS = 2;

const answer = () => byId("answer").dataset;
const sequence = () => ({ moves: answer().played, plan: answer().plan });

let page, transport, shown, drawing, frames, searching, seconds;
let taken; // the sequence that the player was last given

/** One request at a time, always for the step that is wanted now. */
function showStep() {
  drawing ??= (async () => {
    await null;
    while (shown !== transport.step) {
      const { step } = transport;
      const listed = document.querySelector(".steps").dataset.page;
      const values = { ...sequence(), step, shown, page: listed };
      if (!(await insist(page.frameUrl, values, { signal: frames.signal }))) {
        transport.load(transport.length, shown);
        break;
      }
      markStep(step);
    }
    drawing = null;
  })();
  return drawing;
}

function markStep(step) {
  shown = step;
  for (const link of document.querySelectorAll(".steps [data-step]")) {
    link.ariaCurrent = Number(link.dataset.step) === step ? "step" : null;
  }
  setQuery({ step: step || "" });
}

function takeAnswer() {
  const { length, step, state, plan } = answer();
  const [before, place] = [taken, transport.step];
  taken = sequence();
  frames.abort();
  frames = new AbortController();
  transport.load(Number(length), Number(step));
  markStep(Number(step));
  if (place && before?.moves === taken.moves) {
    if (before.plan === plan) Promise.resolve(drawing).then(() => transport.jump(place));
    else notice(phrase("A shorter way turned up, so the steps begin again."), 6);
  }
  // An unproved solution may not be found again, so Reload needs it in the address.
  if (state === "open" && plan.length < LONGEST_PLAN_IN_ADDRESS) setQuery({ plan });
}

async function search(values) {
  searching?.abort();
  const mine = new AbortController();
  searching = mine;
  answer().state = "searching";
  const from = document.querySelector("[name=from]:checked")?.value ?? "";
  await insist(page.solveUrl, { moves: page.game, from, seconds, ...values }, mine);
  if (searching === mine && answer().state === "searching") stop();
}

function stop() {
  searching?.abort();
  answer().state = "open";
  if (answer().length === "0")
    byId("headline").textContent = phrase("Stopped before a way was found.");
  else if (answer().plan.length < LONGEST_PLAN_IN_ADDRESS) setQuery({ plan: answer().plan });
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
  watchPointer(byId("board"), new Zoom(byId("board")));
  enableSharing(() => ({ ...sequence(), step: transport.step }));
  new MutationObserver(takeAnswer).observe(byId("summary"), { childList: true });
  on("click", "a[data-step]", (link, event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    transport.jump(Number(link.dataset.step));
    if (link.closest(".steps")) byId("board").scrollIntoView({ block: "nearest" });
  });
  on("click", "#stop", stop);
  on("click", "#longer", () => {
    seconds = seconds < 10 ? 10 : 30;
    search({ plan: answer().plan, longer: "yes" });
  });
  on("change", "[name=from]", ({ value }) => {
    setQuery({ from: value === "start" ? value : "", plan: "" });
    search({});
  });
  on("click", "[data-copy]", copyMoves);
}

function open() {
  showCarriedNotice();
  page = byId("solution").dataset;
  transport = new Transport(showStep);
  frames = new AbortController();
  [shown, seconds] = [0, FIRST_SEARCH_SECONDS];
  drawing = searching = taken = null;
  watchInput();
  if (answer().state === "searching") {
    const asked = address.searchParams;
    search({ plan: asked.get("plan") ?? "", step: asked.get("step") ?? 0 });
  } else {
    takeAnswer();
  }
}

onOpen(import.meta.url, open);
