// The search page: one search from close up, or all of them on one clock.

import { address, setQuery } from "../page/address.js";
import { listen, onOpen, sleep } from "../page/lifetime.js";
import { byId, on } from "../page/page.js";
import { fetchJson, fire } from "../page/request.js";
import { Transport } from "../page/transport.js";
import { commas, phrase } from "../page/words.js";
import { Listing } from "./listing.js";
import { enablePredicting } from "./predicting.js";
import { Trace } from "./trace.js";
import { drawLevels, drawOnBoard } from "./trace-drawing.js";

const CLOSE_UP_PAUSE_MS = 150;
const RETRY_PAUSE_MS = 3000;
const LONGEST_RUN_SECONDS = 40;
const SMALLEST_TREE = 0.7;

const racing = () => page.querySelector("[name=show]:checked").value === "race";
const traceUrl = () => byId("close-up").dataset.traceUrl;
const running = () => lanes.filter(({ element, trace }) => trace && !element.hidden);
const laneChosen = () => lanes.find(({ name }) => name === chooser.value);
const laneOf = (element) => ({
  element,
  name: element.dataset.algorithm,
  row: document.querySelector(`[data-result="${element.dataset.algorithm}"]`),
  trace: null,
});

let page, chooser, lanes, transport, step, closeUp, listing;
let steps; // the expansions made at each place of the slider

function tally({ finished, status, found, reason, step, frontier }) {
  if (!finished) return phrase("{step:,} expanded · {frontier:,} waiting", { step, frontier });
  const failure = racing() ? phrase("gave up") : reason;
  const outcome = { solved: found, unsolvable: phrase("no solution") }[status] ?? failure;
  return phrase("{step:,} expanded · {outcome}", { step, outcome });
}

function draw() {
  for (const { trace } of running()) trace.seek(step);
  const onBoard = page.classList.contains("on-board");
  const widest = onBoard || Math.max(...running().map(({ trace }) => trace.widest));
  for (const { element, trace } of running()) {
    element.querySelector(".tally").textContent = tally(trace);
    element.classList.toggle("finished", trace.finished && trace.status === "solved");
    const canvas = element.querySelector("canvas");
    const [start, ending] = element.querySelectorAll(".ground");
    if (!onBoard) {
      drawLevels(canvas, trace, widest);
      continue;
    }
    start.hidden = trace.finished && trace.ending !== null;
    ending.hidden = !start.hidden;
    drawOnBoard(canvas, trace, (start.hidden ? ending : start).firstElementChild);
  }
}

function show(tick) {
  step = steps[tick];
  setQuery({ step: step || "" });
  refresh();
}

function refresh() {
  transport.slider.ariaValueText = phrase("{n:,} expansions", { n: steps[transport.step] });
  draw();
  followCloseUp();
}

/** One request at a time, always for the step that is on show now. */
async function followCloseUp() {
  const values = { algorithm: chooser.value, step };
  const wanted = JSON.stringify([traceUrl(), values]);
  if (closeUp.busy || closeUp.shown === wanted || racing()) return;
  closeUp = { shown: wanted, busy: true };
  const arrived = await fire(byId("close-up"), values);
  if (!arrived) {
    // Another step's queue under this step's picture would be a lie.
    closeUp.shown = "";
    for (const id of ["close-up", "whole-tree"]) byId(id).replaceChildren();
  }
  fitTree();
  listing.begin(transport.isPlaying ? 1000 / byId("speed").value : Infinity);
  await sleep(arrived ? CLOSE_UP_PAUSE_MS : RETRY_PAUSE_MS);
  closeUp.busy = false;
  followCloseUp();
}

/** Shrink the tree to its panel, but never past reading. Then keep the current state in sight. */
function fitTree() {
  const panel = byId("whole-tree");
  const tree = panel.firstElementChild;
  if (!tree) return;
  tree.style.zoom = 1;
  const fit = Math.min(
    panel.clientWidth / tree.scrollWidth,
    panel.clientHeight / tree.scrollHeight,
  );
  tree.style.zoom = Math.max(SMALLEST_TREE, Math.min(1.3, fit));
  const current = (tree.querySelector(".current") ?? tree).getBoundingClientRect();
  const { x, y, width, height } = panel.getBoundingClientRect();
  panel.scrollBy(current.x + current.width / 2 - x - width / 2, current.bottom - y - height / 2);
}

function advance() {
  const canAdvance = step < laneChosen().trace?.steps.at(-1);
  if (canAdvance) transport.jump(transport.step + 1);
  return canAdvance;
}

/** Fit the slider to the longest search on show. */
function fitClock() {
  const all = running().map(({ trace }) => trace.steps);
  const longest = all.reduce((best, one) => (one.at(-1) > best.at(-1) ? one : best), [0]);
  if (longest !== steps && all.length) {
    steps = longest;
    transport.resize(
      steps.length - 1,
      steps.findLastIndex((one) => one <= step),
    );
    // The first search is never a wandering one, so it sets the pace of a race.
    const speeds = [...byId("speed").options].slice(1);
    const brisk = speeds.find(({ value }) => all[0].length / value <= LONGEST_RUN_SECONDS);
    (brisk ?? speeds.at(-1)).selected = true;
  }
  if (all.length) refresh();
}

function choose() {
  page.classList.toggle("racing", racing());
  for (const { element, name } of lanes) {
    element.hidden = !racing() && name !== chooser.value;
    page.querySelector(`[data-why="${name}"]`).hidden = name !== chooser.value;
  }
  const backward = page.querySelector(".legend .backward");
  if (backward) backward.hidden = !racing() && chooser.value !== "bidirectional";
  setQuery({ algorithm: chooser.value, show: racing() ? "race" : "" });
  fitClock();
}

function fillTable() {
  if (!lanes[0].row) return;
  const done = lanes.filter(({ trace }) => trace);
  const work = done.map(({ trace }) => trace.expanded + 1);
  const lopsided = Math.max(...work) > 100 * Math.min(...work);
  const size = lopsided ? Math.log1p : Number;
  byId("logarithmic").hidden = !lopsided;
  for (const column of ["expanded", "peak", "length"]) {
    const most = Math.max(1, ...done.map(({ trace }) => trace[column] ?? 0));
    for (const { row, trace } of done) {
      const [text, bar] = row.querySelector(`[data-column=${column}]`).children;
      const value = trace[column];
      const proof = column === "length" && trace.optimal ? " ✓" : "";
      const none = trace.status === "unsolvable" ? phrase("none") : phrase("gave up");
      text.textContent = value === null ? none : commas(value) + proof;
      bar.style.width = value ? `max(2px, ${(100 * size(value)) / size(most)}%)` : 0;
    }
  }
}

/** The chosen search first. One at a time, since each may take one of the server's slots. */
async function loadTraces() {
  const waiting = new Set(lanes.filter(({ trace }) => !trace));
  while (waiting.size) {
    const lane = [...waiting].find(({ name }) => name === chooser.value) ?? [...waiting][0];
    waiting.delete(lane);
    const data = await fetchJson(traceUrl(), { algorithm: lane.name });
    if (!lanes.includes(lane)) return; // the puzzle has changed meanwhile
    if (!data) {
      lane.element.querySelector(".tally").textContent = phrase("This search could not be run.");
      continue;
    }
    lane.trace = new Trace(data);
    lane.element.querySelector(".summary").textContent = data.summary;
    if (data.ending) lane.element.querySelector(".ending").innerHTML = data.ending;
    fillTable();
    fitClock();
  }
}

/** Go over to the puzzle that has just been swapped in. */
export function searchAnother() {
  page.classList.toggle("on-board", page.querySelector(".ground:not(.ending) svg") !== null);
  lanes = lanes.map(({ element }) => laneOf(element));
  const results = ".ending, .tally, .summary, [data-column] > :first-child";
  for (const result of page.querySelectorAll(results)) result.replaceChildren();
  for (const ground of page.querySelectorAll(".ground")) ground.hidden = ground.matches(".ending");
  for (const { element } of lanes) element.classList.remove("finished");
  steps = [0];
  transport.jump(0);
  loadTraces();
}

export function openSearch() {
  [page, chooser] = ["search", "algorithm"].map(byId);
  lanes = [...page.querySelectorAll(".lane")].map(laneOf);
  transport = new Transport(show);
  listing = new Listing(advance);
  enablePredicting(advance);
  [steps, closeUp] = [[0], { shown: "", busy: false }];
  const asked = address.searchParams;
  if (lanes.some(({ name }) => name === asked.get("algorithm")))
    chooser.value = asked.get("algorithm");
  page.querySelector(`[value=${asked.get("show") === "race" ? "race" : "one"}]`).checked = true;
  step = Math.max(0, Number(asked.get("step")) || 0);
  on("change", "#algorithm", () => {
    page.querySelector("[value=one]").checked = true;
  });
  on("change", "#algorithm, [name=show]", () => {
    transport.jump(0);
    choose();
  });
  const resizing = new ResizeObserver(draw);
  for (const { element } of lanes) resizing.observe(element.querySelector(".track"));
  listen(window, "leave", () => resizing.disconnect());
  listen(matchMedia("(prefers-color-scheme: dark)"), "change", draw);
  choose();
  let loading = loadTraces();
  listen(window, "online", () => {
    loading = loading.then(loadTraces);
  });
}

onOpen(import.meta.url, openSearch);
