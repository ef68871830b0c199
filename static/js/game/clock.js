// The game's clock. It starts and stops at the inputs, however late their answers come.
import { every } from "../page/lifetime.js";

export function formatTime(seconds) {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export class Clock {
  #now = 0;
  #lastTick = performance.now();
  #counted;
  #since = null;

  /** One that `isTimed` shows tenths. Any other counts only while the page is in view. */
  constructor(display, seconds, isTimed) {
    Object.assign(this, { display, isTimed });
    this.#counted = seconds;
    this.#show();
    every(isTimed ? 50 : 250, () => this.#show());
  }

  /** A moment, for `start` and `stop`. */
  now() {
    const gap = (performance.now() - this.#lastTick) / 1000;
    this.#lastTick += 1000 * gap;
    // A long gap is a sleeping device, not play.
    this.#now += this.isTimed ? gap : document.hidden ? 0 : Math.min(gap, 2);
    return this.#now;
  }

  get seconds() {
    return this.#counted + (this.#since === null ? 0 : this.now() - this.#since);
  }

  start(moment = this.now()) {
    this.#since ??= moment;
  }

  stop(moment = this.now()) {
    this.#counted = Math.max(0, this.#counted + moment - (this.#since ?? moment));
    this.#since = null;
    this.#show();
  }

  #show() {
    this.now();
    const tenths = Math.round(this.seconds * 10);
    this.display.textContent = this.isTimed
      ? `${formatTime(tenths / 10)}.${tenths % 10}`
      : formatTime(this.seconds);
  }
}
