// Every request goes through here: those that the markup declares with `hx-post`, and our own.
// Only a success is ever swapped in. A failure is put into words.

import htmx from "../../vendor/htmx/htmx.esm.min.js";
import { pageSignal, sleep, whileOpen } from "./lifetime.js";
import { notice } from "./page.js";
import { askServer } from "./server.js";
import { phrase, sentences } from "./words.js";

const UNREACHABLE = phrase("The server cannot be reached.");
const MOST_TRIES = 5;

export class Failure extends Error {
  constructor(message = UNREACHABLE, status = 0, retrySeconds = 0) {
    super(message);
    Object.assign(this, { status, retrySeconds });
  }

  /** Whether the same request might work later. */
  get passing() {
    return this.status === 0 || this.status === 429 || (this.status >= 500 && this.status < 507);
  }

  get busy() {
    return this.status === 429 || this.status === 503;
  }

  get needsServer() {
    return this.status === 501;
  }
}

let answer = askServer;

/** Put something like `fetch` in the server's place. */
export function answerWith(answerer) {
  answer = answerer;
}

async function checked(response) {
  if (response.ok) return response;
  const body = await response.json().catch(() => null);
  const message =
    body?.error?.message ?? phrase("The server answered with error {status}.", response);
  throw new Failure(message, response.status, Number(response.headers.get("Retry-After")));
}

/** Resolves to a success. Rejects with a `Failure`, unless it was aborted or its page has closed. */
export async function ask(url, request) {
  const signal = AbortSignal.any([pageSignal(), request.signal ?? pageSignal()]);
  const response = await whileOpen(answer(url, { ...request, signal }).catch(() => null));
  signal.throwIfAborted();
  if (!response) throw new Failure();
  return checked(response);
}

/** Wait before another try, saying why. */
export async function pauseAfter(failure, attempt, reassurance = "") {
  const seconds = failure.retrySeconds || Math.min(0.5 * 2 ** attempt, 5);
  notice(sentences(failure.message, reassurance, phrase("Trying again…")));
  await sleep(seconds * 1000 * (1 + Math.random() / 4));
}

/** Outlasts a busy server, and a short absence. A last failure is said, and has no content. */
async function insist(url, request) {
  for (let attempt = 0; ; attempt++) {
    try {
      if (attempt) notice("");
      return await ask(url, request);
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      if (!failure.passing || (!failure.busy && attempt + 1 >= MOST_TRIES)) {
        notice(failure.message, 10);
        return new Response(null, { status: 204 });
      }
      await pauseAfter(failure, attempt);
    }
  }
}

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  ctx.fetch = insist;
  for (const [name, value] of Object.entries(ctx.sourceEvent.detail?.values ?? {})) {
    ctx.request.body.set(name, value);
  }
});
// An answer is no use once whatever asked for it has gone.
document.addEventListener("htmx:before:cleanup", ({ target }) => {
  htmx.trigger(target, "htmx:abort", {}, false);
});
document.addEventListener("htmx:before:swap", (event) => {
  if (!event.detail.ctx.sourceElement.isConnected) event.preventDefault();
});
addEventListener("open", () => htmx.process(document.body));

/** Set off the request of an element with `hx-trigger="ask"`. Resolves to whether it was shown. */
export function fire(element, values = {}) {
  htmx.process(element);
  const { promise, resolve } = Promise.withResolvers();
  // On the document, which still hears of it if the element has gone.
  document.addEventListener("htmx:finally:request", function hear({ detail: { ctx } }) {
    if (ctx.sourceEvent.detail?.values !== values) return;
    document.removeEventListener("htmx:finally:request", hear);
    resolve(ctx.status === "swapped" && ctx.response.status === 200);
  });
  htmx.trigger(element, "ask", { values }, false);
  return whileOpen(promise);
}

export const abort = (element) => htmx.trigger(element, "htmx:abort", {}, false);

function posting(values) {
  const body = new FormData();
  for (const [name, value] of Object.entries(values)) body.set(name, value);
  return { method: "POST", body };
}

export const post = (url, values, options) => ask(url, { ...posting(values), ...options });

/** For a queue: one try, whose answer is made of partials. `options` are `signal` and `onSlow`. */
export async function send(url, values, options = {}) {
  try {
    const text = await whileOpen((await post(url, values, options)).text());
    await htmx.swap({ text, sourceElement: document.body, swap: "none" });
  } catch (error) {
    if (!options.signal?.aborted) throw error instanceof Failure ? error : new Failure();
  }
}

/** Null if it could not be had. */
export const fetchJson = async (url, values) =>
  whileOpen((await insist(url, posting(values))).json().catch(() => null));

/** Ask the JSON API. */
export async function askApi(url, asked) {
  const [headers, body] = [{ "Content-Type": "application/json" }, JSON.stringify(asked)];
  return (await checked(await askServer(url, { method: "POST", headers, body }))).json();
}
