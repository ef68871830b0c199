// Input waits here while a request is out, and then goes as one batch. So none is lost or
// reordered, and the page is never more than two round trips behind.
import { notice } from "./page.js";
import { pauseAfter } from "./request.js";

const MOST_AT_ONCE = 200;

export class Queue {
  items = [];
  #running = null;
  #wake = () => {};

  /**
   * `deliver(batch)` sends items. One for which `isSlow` holds travels alone, and gives way to
   * later input when the server is too busy for it.
   */
  constructor({ deliver, isSlow, changed = () => {}, reassurance }) {
    Object.assign(this, { deliver, isSlow, changed, reassurance });
  }

  push(...items) {
    this.items.push(...items);
    this.changed();
    this.#wake();
    this.#running ??= this.#drain();
  }

  get idle() {
    return this.#running === null;
  }

  async settled() {
    await this.#running;
  }

  async #drain() {
    await null; // lets `push` note that it is running, even when there is nothing to send
    let attempt = 0;
    while (this.items.length) {
      const slow = this.items.findIndex(this.isSlow);
      const size = Math.min(slow < 0 ? this.items.length : slow || 1, MOST_AT_ONCE);
      try {
        await this.deliver(this.items.slice(0, size));
        if (attempt) notice("");
        attempt = 0;
      } catch (failure) {
        const givesWay = slow === 0 && failure.busy;
        if (failure.passing && !(givesWay && this.items.length > 1)) {
          const woken = new Promise((resolve) => {
            this.#wake = givesWay ? resolve : () => {};
          });
          await Promise.race([pauseAfter(failure, attempt++, this.reassurance), woken]);
          continue;
        }
        notice(failure.message, 8);
      }
      this.items.splice(0, size);
      this.changed();
    }
    this.#running = null;
  }
}
