// The game's clock. It counts only while the page is in view.
import { every } from "./lifetime.js";

export function formatTime(seconds) {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export class Clock {
  #running = false;
  #last = performance.now();

  constructor(display, seconds, showsTenths) {
    Object.assign(this, { display, seconds, showsTenths });
    this.#tick();
    every(showsTenths ? 50 : 250, () => this.#tick());
  }

  set running(running) {
    this.#tick();
    this.#running = running;
  }

  #tick() {
    const now = performance.now();
    // A long gap is a sleeping device, not play.
    if (this.#running && !document.hidden) this.seconds += Math.min(now - this.#last, 2000) / 1000;
    this.#last = now;
    const tenths = Math.round(this.seconds * 10);
    this.display.textContent = this.showsTenths
      ? `${formatTime(tenths / 10)}.${tenths % 10}`
      : formatTime(this.seconds);
  }
}
