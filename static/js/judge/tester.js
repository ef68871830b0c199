// The page's side of the sandbox, a worker that runs a student's program and nothing else.
// Its alarm stops an endless loop. If even that fails, the worker is ended from here.
import { language, phrase } from "../page/words.js";

const GRACE_MS = 4000;
const TOO_SMALL_TO_BE_DEEP = 300; // characters of input
const START_PATIENCE_MS = 90_000;
const RUNTIME_FILES = [
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
  "libraries.zip",
];

const absolute = (url) => new URL(url, location.href).href;

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  return [url.split("/").at(-1), await response.arrayBuffer()];
}

export class Tester {
  #sandbox = null;
  #finish = null;

  constructor({ name, runtime, source }) {
    Object.assign(this, { name, runtime, source });
  }

  get isRunning() {
    return this.#finish !== null;
  }

  /** Start Python ahead of need. Resolves to the worker. */
  prepare() {
    this.#sandbox ??= this.#launch();
    this.#sandbox.catch(() => {
      this.#sandbox = null;
    });
    return this.#sandbox;
  }

  stop() {
    this.#discard();
    this.#finish?.({ title: phrase("The test was stopped.") });
  }

  /** Resolves to `{ title, why, passed, finding }`. `onStage` hears how it is going. */
  async test(program, onStage) {
    const { promise, resolve } = Promise.withResolvers();
    this.#finish = resolve;
    onStage(phrase("Starting Python…"));
    this.prepare().then(
      (worker) => this.#finish === resolve && this.#run(worker, program, onStage),
      () =>
        resolve({
          title: phrase("Python could not be started in this browser."),
          why: phrase("It needs WebAssembly and, the first time, the network."),
        }),
    );
    const result = await promise;
    this.#finish = null;
    // A program may have changed anything in its Python, so the next gets a fresh one.
    this.#discard();
    return result;
  }

  #run(worker, program, onStage) {
    const finish = this.#finish;
    let running = null;
    let passed = 0;
    let watchdog;
    const fail = (title, why) => finish({ title, why, finding: running });
    worker.onmessage = ({ data }) => {
      clearTimeout(watchdog);
      if (data.stage) onStage(data.stage);
      else if (data.running) {
        running = { ...data.running, got: "", line: null };
        ({ passed } = data);
        const why = phrase("It would not stop by itself, so it was ended.");
        const end = () => fail(phrase("An endless loop, or far too slow"), why);
        watchdog = setTimeout(end, 1000 * data.seconds + GRACE_MS);
      } else if (data.result) finish(data.result);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (running?.input.length > TOO_SMALL_TO_BE_DEEP) {
        const why = phrase(
          "It recurses more deeply than a browser allows. The limit is ours. Inputs passed: {passed}.",
          { passed },
        );
        return finish({ title: phrase("The test could not go on"), why });
      }
      const why = phrase("It brought Python down. Very deep recursion can do that.");
      fail(phrase("The program crashed"), why);
    };
    worker.postMessage({ program, language });
  }

  #discard() {
    this.#sandbox?.then(
      (worker) => worker.terminate(),
      () => {},
    );
    this.#sandbox = null;
  }

  /** The sandbox may fetch nothing, so it is handed its parts. */
  async #launch() {
    const urls = [...RUNTIME_FILES.map((name) => this.runtime + name), this.source];
    const files = Object.fromEntries(await Promise.all(urls.map(download)));
    const worker = new Worker(new URL("./sandbox.js", import.meta.url), { type: "module" });
    const start = { files, runtime: absolute(this.runtime), name: this.name };
    worker.postMessage(start, Object.values(files));
    await new Promise((onmessage, onerror) => {
      Object.assign(worker, { onmessage, onerror });
      setTimeout(onerror, START_PATIENCE_MS);
    }).catch((error) => {
      worker.terminate();
      throw error;
    });
    return worker;
  }
}
