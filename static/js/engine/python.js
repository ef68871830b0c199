// One worker that runs Python, as the page sees it. It answers one request at a time.
import { release } from "./release.js";

// A search that is stopped gets this long to end by itself, which is quicker than a new start.
const GRACE_MS = 2500;
const absolute = (url) => new URL(url, location.href).href;

export class Python {
  isReady = false;
  isBroken = false;
  #worker = null;
  #started = null;
  #awaited = null;
  #line = Promise.resolve();
  #waiting = 0;

  /** One that `searches` may be kept busy for seconds. The other never is. */
  constructor({ searches }) {
    this.searches = searches;
  }

  get isFree() {
    return this.isReady && this.#waiting === 0;
  }

  /** Resolves to what the worker says of its release. Once it has failed, it always rejects. */
  start() {
    this.#started ??= this.#launch();
    return this.#started;
  }

  /** Resolves to a `Response`. */
  ask(question, signal) {
    this.#waiting++;
    const answer = this.#line
      .then(() => this.#answer(question, signal))
      .finally(() => this.#waiting--);
    this.#line = answer.catch(() => {});
    return answer;
  }

  async #launch() {
    this.#worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#awaited.resolve(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      console.warn("The engine has stopped.", event.message);
      this.isBroken = true;
      this.#end();
    };
    const [runtime, source, root] = [release.runtime, release.source, release.root].map(absolute);
    const places = { runtime, source, root, publicRoot: release.publicRoot };
    const facts = await this.#exchange({ ...places, searches: this.searches });
    this.isReady = true;
    return facts;
  }

  #end() {
    this.#worker.terminate();
    this.isReady = false;
    if (!this.isBroken) this.#started = null;
    this.#awaited.reject(new Error("The worker has ended."));
  }

  #exchange(message) {
    this.#worker.postMessage(message);
    return new Promise((resolve, reject) => {
      this.#awaited = { resolve, reject };
    });
  }

  async #answer(question, signal) {
    signal?.throwIfAborted();
    await this.start();
    signal?.throwIfAborted();
    if (this.isBroken) throw new Error("The worker has ended.");
    let timer;
    const endSoon = () => {
      if (this.searches) timer = setTimeout(() => this.#end(), GRACE_MS);
    };
    signal?.addEventListener("abort", endSoon);
    try {
      const { content, ...head } = await this.#exchange(question);
      return new Response(content, head);
    } finally {
      signal?.removeEventListener("abort", endSoon);
      clearTimeout(timer);
    }
  }
}
