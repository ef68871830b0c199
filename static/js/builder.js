// The builder page. Every change goes to the server, which answers with the draft it understood.
import { animateChanges } from "./motion.js";
import { byId, on, setQuery } from "./page.js";
import { watchEditing } from "./painting.js";
import { Queue } from "./queue.js";
import { insist, send } from "./request.js";
import { thisTab } from "./storage.js";
import { phrase } from "./words.js";
import { Zoom } from "./zoom.js";

const TYPING_PAUSE_MS = 300;

const form = byId("builder");
const board = byId("board");
const box = byId("text");
const key = `draft:${form.dataset.kind}`;
const hasError = () => form.querySelector("[data-error]") !== null;
let checking = null;
let typing = null; // a change that waits for a pause in the typing

const queue = new Queue({
  isSlow: ({ action }) => ["text", "upload", "random"].includes(action),
  reassurance: phrase("Your puzzle is kept."),
  async deliver(batch) {
    checking?.abort();
    const [{ action, file }] = batch;
    const textBefore = box.value;
    const values = { changes: JSON.stringify(batch.map((change) => ({ ...change, file: "" }))) };
    if (action === "text") values.text = box.value;
    else if (file) values.file = file;
    else values.draft = byId("draft").value;
    const tool = currentTool();
    await send(form.dataset.url, values);
    const fresh = byId("new-text").firstElementChild;
    if (fresh && box.value === textBefore) box.value = fresh.dataset.text;
    fresh?.remove();
    if (!hasError()) resetFields(tool, batch);
    form.dispatchEvent(new CustomEvent("draft", { detail: batch, bubbles: true }));
    setQuery({ id: byId("draft").dataset.id }, save);
    checkLater();
  },
});

const currentTool = () => form.querySelector("[name=tool]:checked")?.value ?? "";

function save() {
  thisTab.set(key, { query: location.search, text: box.value });
}

/** A swap leaves what was typed or ticked in place; the draft has the last word. */
function resetFields(toolBefore, batch) {
  if (typing || queue.items.length > batch.length) return;
  const tool = currentTool() || toolBefore;
  for (const field of byId("editor").querySelectorAll("input, select, textarea")) {
    const live = field.closest("[data-fields]")?.dataset.fields;
    const sent = batch.some((change) => field.name in change);
    if (field.name === "tool") field.checked ||= field.value === tool;
    else if (field.type === "checkbox") field.checked = field.defaultChecked;
    else if (field.options) field.value = field.querySelector("[selected]")?.value ?? field.value;
    else if (live ? field !== document.activeElement : sent) field.value = field.defaultValue;
  }
}

function checkLater() {
  if (!form.querySelector("[data-pending]")) return;
  checking = new AbortController();
  insist(form.dataset.checkUrl, { draft: byId("draft").value }, { signal: checking.signal });
}

function finishTyping() {
  if (!typing) return;
  const { timer, change } = typing;
  clearTimeout(timer);
  typing = null;
  queue.push(change);
}

function changeFor(action, source) {
  const change = { action, tool: currentTool() };
  const group = source.closest("[data-fields]");
  for (const field of group?.querySelectorAll("input, select, textarea") ?? []) {
    if (field.checked || !["checkbox", "radio"].includes(field.type))
      change[field.name] = field.value;
  }
  return change;
}

function edit(action, source) {
  finishTyping();
  queue.push(changeFor(action, source));
}

function editSoon(action, source) {
  if (typing?.change.action !== action) finishTyping();
  clearTimeout(typing?.timer);
  typing = { change: changeFor(action, source), timer: setTimeout(finishTyping, TYPING_PAUSE_MS) };
}

function upload(file) {
  finishTyping();
  if (file) queue.push({ action: "upload", file });
}

animateChanges(board);
watchEditing(board, new Zoom(board), edit);
box.addEventListener("input", () => {
  editSoon("text", box);
  save();
});
on("input", "[data-fields]", (group, event) => {
  if (!group.dataset.fields || event.target.name === "tool") return;
  const typed = event.target.matches("textarea, [type=text], [type=number]");
  (typed ? editSoon : edit)(group.dataset.fields, group);
});
on("keydown", "#builder input", (field, event) => {
  if (event.key !== "Enter" || field.type === "file") return;
  event.preventDefault();
  finishTyping();
  field.closest("[data-fields]")?.querySelector("[data-edit]")?.click();
});
on("change", "#file", (input) => {
  upload(input.files[0]);
  input.value = "";
});
form.addEventListener("dragover", (event) => event.preventDefault());
for (const type of ["drop", "paste"]) {
  document.addEventListener(type, (event) => {
    const carried = event.dataTransfer ?? event.clipboardData;
    // Spreadsheets copy their cells as a picture too.
    if (!carried.files.length || (type === "paste" && carried.getData("text/plain"))) return;
    event.preventDefault();
    upload(carried.files[0]);
  });
}
form.addEventListener("submit", async (event) => {
  finishTyping();
  for (const button of form.querySelectorAll("[data-before-leaving]")) {
    if (button.closest("[data-fields]").querySelector("input").value.trim()) button.click();
  }
  if (queue.idle && !hasError()) return checking?.abort();
  event.preventDefault();
  await queue.settled();
  if (hasError()) byId("verdict").focus();
  else setTimeout(() => form.requestSubmit(event.submitter));
});

// Reload and Back keep what was typed, even text that is no puzzle yet.
const saved = thisTab.get(key);
const returning = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
if (returning && saved?.query === location.search && saved.text && saved.text !== box.value) {
  box.value = saved.text;
  edit("text", box);
} else if (box.value !== box.defaultValue) {
  edit("text", box);
} else {
  checkLater();
}
