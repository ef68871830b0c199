// Requests through htmx. Only a success is ever swapped in; a failure is thrown, in words.

import { pageSignal, sleep, whileOpen } from "./lifetime.js";
import { notice } from "./page.js";
import { fetchInLanguage, phrase, sentences } from "./words.js";

const PATIENCE_MS = 45_000;
const UNREACHABLE = phrase("The server cannot be reached.");

export class Failure extends Error {
  constructor(message, status = 0, retrySeconds = 0) {
    super(message);
    this.status = status;
    this.retrySeconds = retrySeconds;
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

export const inWords = (error) => (error instanceof Failure ? error.message : UNREACHABLE);

// An answer may arrive just as its page gives way to another.
document.addEventListener("htmx:before:swap", (event) => {
  if (!event.detail.ctx.sourceElement.isConnected) event.preventDefault();
});

let ask = fetchInLanguage;

/** Put something like `fetch` in the server's place. */
export function answerWith(answerer) {
  ask = answerer;
}

async function checked(response) {
  if (response.ok) return response;
  const body = await response.json().catch(() => null);
  const message =
    body?.error?.message ?? phrase("The server answered with error {status}.", response);
  throw new Failure(message, response.status, Number(response.headers.get("Retry-After")));
}

function formOf(values) {
  const form = new FormData();
  for (const [name, value] of Object.entries(values)) form.set(name, value);
  return form;
}

/**
 * POST and swap. The answer is made of partials, unless a `target` is given.
 * `onSlow` is called if the engine finds that it cannot answer at once.
 */
export async function send(url, values, { target, signal, moreSeconds = 0, onSlow } = {}) {
  let failure = null;
  let swapped = false;
  // htmx queues requests by their source and drops the overflow, so each has its own.
  const source = document.body.appendChild(document.createElement("span"));
  source.addEventListener("htmx:after:swap", () => {
    swapped = true;
  });
  source.addEventListener("htmx:sse:error", () => {
    swapped = false;
  });
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(), PATIENCE_MS + 1000 * moreSeconds);
  const stop = AbortSignal.any([stalled.signal, pageSignal(), signal ?? stalled.signal]);
  const swapping = htmx.ajax("POST", url, {
    source,
    target: target ?? source,
    swap: "innerMorph",
    async fetch(action, request) {
      try {
        const body = formOf(values);
        const response = await ask(action, { ...request, body, signal: stop, onSlow });
        stop.throwIfAborted();
        return await checked(response);
      } catch (error) {
        failure = error;
        throw new DOMException("Reported to the caller", "AbortError");
      } finally {
        clearTimeout(timer);
      }
    },
  });
  await whileOpen(swapping);
  source.remove();
  if (signal?.aborted || (swapped && !failure)) return;
  throw failure instanceof Failure ? failure : new Failure(UNREACHABLE);
}

/** Wait before another try, saying why. */
export async function pauseAfter(failure, attempt, reassurance = "") {
  const seconds = failure.retrySeconds || Math.min(0.5 * 2 ** attempt, 5);
  notice(sentences(failure.message, reassurance, phrase("Trying again…")));
  await sleep(seconds * 1000 * (1 + Math.random() / 4));
}

/** Outlasts a busy or absent server. Returns what `request` does, or null after saying why not. */
async function persist(request, signal) {
  for (let attempt = 0; !signal?.aborted; attempt++) {
    try {
      if (attempt) notice("");
      return await request();
    } catch (error) {
      const failure = error instanceof Failure ? error : new Failure(UNREACHABLE);
      if (!failure.passing || (!failure.busy && attempt >= 4)) {
        notice(failure.message, 10);
        return null;
      }
      await pauseAfter(failure, attempt);
    }
  }
  notice("");
  return null;
}

/** Like `send`, with retries. Returns whether it got through. */
export function insist(url, values, options = {}) {
  const request = () => send(url, values, options).then(() => !options.signal?.aborted);
  return persist(request, options.signal);
}

export const post = (url, values) =>
  whileOpen(ask(url, { method: "POST", body: formOf(values), signal: pageSignal() }).then(checked));

/** Ask the JSON API. */
export async function askApi(url, asked) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetchInLanguage(url, {
    method: "POST",
    headers,
    body: JSON.stringify(asked),
  });
  return (await checked(response)).json();
}

export const fetchJson = (url, values) =>
  persist(async () => whileOpen((await post(url, values)).json()));
