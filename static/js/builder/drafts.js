// The builder's history: every draft that this page has had, for Undo, Redo, Reload and Back.
//
// A step is `{packed, text, fault, blocks, reading, run, burst}`:
//   packed       the puzzle on the board
//   text         what the text box holds, where that is the person's own; otherwise null
//   fault        why that text is not on the board
//   blocks       the fault is the latest thing that happened, so Play must wait
//   reading      what the reader guessed (see reading.js)
//   run, burst   the group of fields that made it, and the spell of typing

import { keepLarge, loadLarge } from "../page/database.js";
import { visit } from "../page/lifetime.js";
import { thisTab } from "../page/storage.js";

const MOST_STEPS = 300;
const MOST_CHARACTERS = 30_000_000;
// Above this, a history goes to IndexedDB. A tab's own storage is quicker, but holds about 5 MB.
const SMALL_CHARACTERS = 600_000;
const VISITS_KEPT = 4;

const sizeOf = (steps) =>
  steps.reduce((sum, { packed, text }) => sum + packed.length + (text?.length ?? 0), 0);

export class Drafts {
  #steps;
  #at = 0;
  #key = `draft:${visit}`;

  constructor(kind, first) {
    this.kind = kind;
    this.#steps = [first];
  }

  /** The step that is this far from the present one, if there is one. */
  step(offset = 0) {
    return this.#steps[this.#at + offset];
  }

  go(offset) {
    this.#at += offset;
  }

  /**
   * What a change is made to. A run of changes to one group of fields all start from the draft
   * before the run, so Rows 4, 1, 4 loses nothing.
   */
  baseFor(run) {
    return this.#steps[this.#beforeRun(run, this.#at)];
  }

  /** The draft before the last run of this group that is over, for a kind to take parts from. */
  beforeLast(run) {
    const done = this.#steps.slice(0, this.#beforeRun(run, this.#at));
    const last = done.findLastIndex((step) => step.run === run);
    return last < 0 ? null : this.#steps[this.#beforeRun(run, last)];
  }

  #beforeRun(run, index) {
    return Math.max(
      0,
      this.#steps.findLastIndex((step, at) => at <= index && step.run !== run),
    );
  }

  /** Keys typed in one burst are one step. A change that changed nothing is none. */
  add(step) {
    const { burst, run } = this.step();
    const typesOn = this.#at > 0 && step.burst && step.burst === burst && step.run === run;
    if (typesOn) this.#steps.splice(this.#at--);
    const present = this.step();
    const sameText = step.text === present.text || !(step.text || present.fault);
    if (step.packed === present.packed && sameText && step.blocks === present.blocks) {
      present.reading = step.reading;
      return;
    }
    this.#steps.splice(++this.#at, Infinity, step);
    while (this.#at > 1 && (this.#at > MOST_STEPS || sizeOf(this.#steps) > MOST_CHARACTERS)) {
      this.#steps.shift();
      this.#at--;
    }
  }

  /** Keep the history, and whatever else the page wants back, for this visit. */
  save(rest) {
    const whole = { steps: this.#steps, at: this.#at, ...rest };
    const isSmall = sizeOf([...this.#steps, ...rest.waiting.map(withText)]) <= SMALL_CHARACTERS;
    const visits = thisTab.get("drafts")?.filter((key) => key !== this.#key) ?? [];
    for (const old of visits.splice(0, visits.length - VISITS_KEPT + 1)) thisTab.remove(old);
    thisTab.set("drafts", [...visits, this.#key]);
    if (isSmall && thisTab.set(this.#key, whole)) return;
    thisTab.set(this.#key, { isLarge: true });
    return keepLarge(`draft:${this.kind}`, { ...whole, visit });
  }

  /** Take up this visit's history again. Resolves to the `rest` that was saved, or null. */
  async restore() {
    let whole = thisTab.get(this.#key);
    if (whole?.isLarge) {
      whole = await loadLarge(`draft:${this.kind}`);
      if (whole?.visit !== visit) return null; // another tab's large draft has taken its place
    }
    if (whole) [this.#steps, this.#at] = [whole.steps, whole.at];
    return whole;
  }
}

const withText = ({ text }) => ({ packed: "", text });
