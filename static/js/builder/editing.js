// Sends the builder's changes to the server, in order, and keeps the page and its history in step.
//
// A change is `{action, values}`, and may have `run` and `burst` (see drafts.js), `text`, `file`,
// and `held`: what its entry had in it.

import { setQuery } from "../page/address.js";
import { after, whileOpen } from "../page/lifetime.js";
import { byId } from "../page/page.js";
import { Queue } from "../page/queue.js";
import { Failure, send } from "../page/request.js";
import { phrase, sentences } from "../page/words.js";
import { Drafts } from "./drafts.js";
import { chooseTool, currentTool, entries, groupOf, refill, showDraftIn } from "./fields.js";
import { ReadingPanel } from "./reading.js";

const TRAVEL = { undo: -1, redo: 1, restore: 0 };
const UPLOAD_TRIES = 3;

export class Editing {
  /** The change that waits for a pause in the typing. */
  typing = null;
  /** The last change, if it was refused. */
  refused = null;
  /** The entries typed into since the last change. */
  fresh = new Set();
  #form;
  #box = byId("text");
  #uploading = null;
  #refusedReading = null; // what might yet make a refused picture readable

  constructor(form) {
    this.#form = form;
    const first = { packed: byId("draft").value, text: this.#box.defaultValue || null };
    this.drafts = new Drafts(form.dataset.kind, first);
    this.panel = new ReadingPanel((change) => this.push(change));
    this.queue = new Queue({
      isSlow: ({ action, run }) => action in TRAVEL || run || /^(text|upload|random)/.test(action),
      mayYield: ({ action }) => action === "random",
      mostTries: ({ file }) => (file ? UPLOAD_TRIES : Infinity),
      reassurance: phrase("Your puzzle is kept."),
      changed: () => this.save(),
      deliver: (batch) => this.#deliver(batch),
    });
  }

  push(change) {
    this.finishTyping();
    // A person who gives up on a slow upload should not wait for it.
    if (this.#uploading && (change.file || change.action === "undo")) {
      this.#uploading.abort();
      if (!change.file) return;
    }
    this.queue.push(change);
  }

  pushAfter(pause, change) {
    if (this.typing?.change.action !== change.action) this.finishTyping();
    clearTimeout(this.typing?.timer);
    this.typing = { change, timer: after(pause, () => this.finishTyping()) };
    this.#form.ariaBusy = true;
  }

  finishTyping() {
    if (!this.typing) return;
    const { timer, change } = this.typing;
    clearTimeout(timer);
    this.typing = null;
    this.queue.push(change);
  }

  save() {
    const waiting = [...this.queue.items, ...(this.typing ? [this.typing.change] : [])];
    byId("undo").ariaDisabled = !this.drafts.step(-1) && !waiting.length;
    byId("redo").ariaDisabled = !this.drafts.step(1);
    this.#form.ariaBusy = waiting.length > 0;
    return this.drafts.save({
      waiting: waiting.filter(({ file }) => !file),
      entries: entries(),
      fresh: [...this.fresh],
      tool: currentTool(),
    });
  }

  /** After Reload or Back. Resolves to whether this visit had a draft. */
  async restore() {
    const saved = await whileOpen(this.drafts.restore());
    if (!saved) return false;
    const { entries: held, tool, waiting, fresh } = saved;
    this.fresh = new Set(fresh);
    this.queue.push({ action: "restore", held, tool }, ...waiting);
    return true;
  }

  async #deliver(batch) {
    const [first] = batch;
    if (first.action in TRAVEL && !this.drafts.step(TRAVEL[first.action])) return;
    const tool = first.tool ?? currentTool();
    const outcome = await (first.action in TRAVEL ? this.#travel(first) : this.#change(batch));
    if (outcome) this.#show(batch, outcome.text, tool);
  }

  async #travel({ action }) {
    const { packed, text, blocks } = this.drafts.step(TRAVEL[action]);
    const values = blocks ? { draft: packed, text } : { draft: packed };
    const outcome = await this.#ask([{ action: blocks ? "text" : "show" }], values);
    this.drafts.go(TRAVEL[action]);
    this.refused = this.#refusedReading = null;
    return outcome;
  }

  async #change(batch) {
    const [{ run, text, file }] = batch;
    const values = { draft: this.drafts.step().packed };
    if (text !== undefined) values.text = text;
    else if (run) {
      values.base = this.drafts.baseFor(run).packed;
      values.earlier = this.drafts.beforeLast(run)?.packed ?? "";
    }
    const outcome = await (file ? this.#upload(batch, values) : this.#ask(batch, values));
    outcome?.steps.forEach((result, index) => {
      this.#note(batch[index], result, outcome.photo);
    });
    return outcome;
  }

  #note(change, { packed, text = change.text, error, reading: html }, photo) {
    const { action, run, burst } = change;
    const present = this.drafts.step();
    const isFileOnly = change.file && text === undefined;
    let reading = html && (isFileOnly ? this.panel.ofUpload(change, html, photo) : { html });
    this.refused = error ? change : null;
    this.#refusedReading = error && isFileOnly ? reading : null;
    if (error && text !== undefined) {
      // Text that is no puzzle stays in the box, to be mended. Only typed text holds up Play.
      const blocks = (action === "text" && text.trim() !== "") || undefined;
      const fault = text.trim() ? error : undefined;
      this.drafts.add({ packed: present.packed, text, fault, blocks, reading, run, burst });
    } else if (!error) {
      const keepsText = present.fault && text === undefined && action !== "random";
      const own = keepsText ? { text: present.text, fault: present.fault } : { text: text ?? null };
      // A picture's doubts stay while they are being mended.
      const isNew = /^(text|upload|example|random)/.test(action);
      if (!isNew && present.reading?.upload) reading = present.reading;
      this.drafts.add({ packed, ...own, reading, run, burst });
    }
  }

  async #ask(batch, values, options) {
    const changes = JSON.stringify(batch.map(({ action, values }) => ({ ...values, action })));
    byId("reply").replaceChildren();
    await send(this.#form.dataset.url, { ...values, changes }, options);
    const steps = [...byId("reply").children].map(({ dataset }) => ({ ...dataset }));
    if (!steps.length) return null;
    const { written, photo: uri, corners } = steps.pop();
    const points = corners?.split(" ").map((point) => point.split(",").map(Number));
    return { steps, text: written, photo: uri && { uri, corners: points } };
  }

  async #upload(batch, values) {
    const [{ file }] = batch;
    await file
      .slice(0, 1)
      .arrayBuffer()
      .catch(() => {
        throw new Failure(phrase("That could not be read. Choose one file, not a folder."), 400);
      });
    this.#uploading = new AbortController();
    this.#form.classList.add("uploading");
    try {
      return await this.#ask(batch, { ...values, file }, { signal: this.#uploading.signal });
    } finally {
      this.#uploading = null;
      this.#form.classList.remove("uploading");
    }
  }

  #show(batch, draftText, tool) {
    const { text, fault, blocks, packed, reading } = this.drafts.step();
    const later = [...this.queue.items.slice(batch.length), this.typing?.change].filter(Boolean);
    const isAwaited = (action) => later.some((change) => change.action === action);
    const [{ action }] = batch;
    const shown = text ?? draftText;
    if (!isAwaited("text") && action !== "text" && this.#box.value !== shown) {
      this.#box.value = shown;
    }
    const notOnBoard = phrase("This text is not on the board.");
    byId("text-fault").textContent = fault && !blocks ? sentences(notOnBoard, fault) : "";
    this.#form.classList.toggle("unread", Boolean(blocks));
    byId("draft").value = packed;
    this.panel.show(this.#refusedReading ?? reading);
    chooseTool(batch[0].tool ?? (currentTool() || tool));
    showDraftIn((field) => {
      const group = groupOf(field).dataset.fields;
      const isBeingTyped = group === action && field === document.activeElement;
      return isBeingTyped || isAwaited(group) || this.refused?.action === group;
    });
    refill(action === "restore" ? batch[0].held : this.refused?.held);
    setQuery({ id: byId("draft").dataset.id });
    this.#form.dispatchEvent(new CustomEvent("draft", { detail: batch, bubbles: true }));
  }
}
