// First, previous, play, next, last, a slider and a speed, over steps 0 to `length`.

import { listen, sleep } from "./lifetime.js";
import { byId, isTyping } from "./page.js";
import { phrase } from "./words.js";

const SHORTEST_TICK_MS = 40;

export class Transport {
  step = 0;
  #run = null;

  /** `show(step)` draws a step; playing waits for it. */
  constructor(show) {
    this.show = show;
    this.slider = byId("slider");
    const targets = {
      first: () => 0,
      previous: () => this.step - 1,
      next: () => this.step + 1,
      last: () => this.length,
    };
    for (const [id, target] of Object.entries(targets)) {
      byId(id).addEventListener("click", () => this.jump(target()));
    }
    this.slider.addEventListener("input", () => this.jump(this.slider.valueAsNumber));
    byId("play").addEventListener("click", () => (this.#run ? this.pause() : this.play()));
    listen(document, "keydown", (event) => {
      const target = { ArrowLeft: targets.previous, ArrowRight: targets.next }[event.key];
      if (target && !event.defaultPrevented && !event.altKey && !event.metaKey && !isTyping(event))
        this.jump(target());
    });
  }

  get length() {
    return Number(this.slider.max);
  }

  get isPlaying() {
    return this.#run !== null;
  }

  /** Take a new sequence, whose `step` is already on show. */
  load(length, step) {
    this.pause();
    this.resize(length, step);
  }

  /** Like `load`, but playing goes on. */
  resize(length, step) {
    this.slider.max = length;
    this.slider.value = this.step = step;
  }

  jump(step) {
    this.pause();
    return this.#go(step);
  }

  pause() {
    this.#run = null;
    byId("play").ariaLabel = phrase("Play");
    byId("play").classList.remove("playing");
  }

  async play() {
    const run = Symbol();
    this.#run = run;
    byId("play").ariaLabel = phrase("Pause");
    byId("play").classList.add("playing");
    let stride = this.step === this.length ? -this.length : 1;
    while (this.#run === run) {
      const began = performance.now();
      const perSecond = Number(byId("speed").value);
      await this.#go(this.step + stride);
      if (this.step === this.length) break;
      await sleep(Math.max(1000 / perSecond, SHORTEST_TICK_MS) - (performance.now() - began));
      const due = Math.floor(((performance.now() - began) * perSecond) / 1000);
      stride = perSecond > 10 ? Math.max(1, due) : 1; // slow speeds never skip a step
    }
    if (this.#run === run) this.pause();
  }

  #go(step) {
    this.slider.value = this.step = Math.min(Math.max(step, 0), this.length);
    return this.show(this.step);
  }
}
