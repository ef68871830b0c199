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
   * `deliver(batch)` sends items. One for which `isSlow` holds travels alone. One that `mayYield`
   * gives way to later input when the server is away or too busy for it, and any is given up after
   * `mostTries(item)`.
   */
  constructor({ deliver, isSlow, mayYield, changed, reassurance, mostTries = () => Infinity }) {
    Object.assign(this, { deliver, isSlow, mayYield, changed, reassurance, mostTries });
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
        const givesWay = (failure.busy || failure.needsServer) && this.mayYield(this.items[0]);
        const mayRetry = failure.passing && attempt + 1 < this.mostTries(this.items[0]);
        if (mayRetry && !(givesWay && this.items.length > 1)) {
          const woken = new Promise((resolve) => {
            this.#wake = givesWay ? resolve : () => {};
          });
          await Promise.race([pauseAfter(failure, attempt++, this.reassurance), woken]);
          continue;
        }
        notice(failure.message, 8);
        attempt = 0;
      }
      this.items.splice(0, size);
      this.changed();
    }
    this.#running = null;
  }
}
