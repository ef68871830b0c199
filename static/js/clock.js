// The game's clock. It counts only while the page is in view.
import { every } from "./lifetime.js";

export function formatTime(seconds) {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export class Clock {
  running = false;

  constructor(display, seconds) {
    this.seconds = seconds;
    let last = performance.now();
    const tick = () => {
      const now = performance.now();
      // A long gap is a sleeping device, not play.
      if (this.running && !document.hidden) this.seconds += Math.min(now - last, 2000) / 1000;
      last = now;
      display.textContent = formatTime(this.seconds);
    };
    tick();
    every(250, tick);
  }
}
