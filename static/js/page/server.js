// Asking the server, which may have to be waited for, and may have silently gone.
import { notice } from "./page.js";
import { language, phrase, plural } from "./words.js";

const LOOK_MS = 1500;
const SILENCE_MS = 8000;
const ROOT = new URL("../../../..", import.meta.url);

// Tells this browser from others at the same address, so that each gets its turn.
const client = Math.random().toString(36).slice(2);

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** While a request is out, say if it is in the queue, and `giveUp` if the server is silent. */
async function watch(ticket, isOut, giveUp) {
  let isSaid = false;
  for (await pause(LOOK_MS); isOut(); await pause(LOOK_MS)) {
    const signal = AbortSignal.timeout(SILENCE_MS);
    const response = await fetch(new URL(`queue/${ticket}`, ROOT), { signal }).catch(giveUp);
    const { ahead } = (await response?.json().catch(() => null)) ?? {};
    const isWaiting = Number.isInteger(ahead) && isOut();
    if (isWaiting) notice(waitingFor(ahead), (2 * LOOK_MS) / 1000);
    else if (isSaid) notice("");
    isSaid = isWaiting;
  }
}

const waitingFor = (ahead) =>
  ahead
    ? plural(
        "Waiting for the server: {n} is ahead.",
        "Waiting for the server: {n} are ahead.",
        ahead,
      )
    : phrase("Waiting for the server: you are next.");

/** Like `fetch`, asking for this page's language whatever another tab has chosen since. */
export async function askServer(url, request) {
  const [headers, silent] = [new Headers(request.headers), new AbortController()];
  const ticket = `${client}.${Math.random().toString(36).slice(2)}`;
  headers.set("Fewest-Language", language);
  headers.set("Fewest-Ticket", ticket);
  const signal = AbortSignal.any([silent.signal, request.signal ?? silent.signal]);
  // A large upload may fill the line, so that nothing else gets through.
  const isUpload = request.body?.get?.("file") instanceof Blob;
  let isOut = true;
  watch(
    ticket,
    () => isOut,
    () => void (isOut && !isUpload && silent.abort()),
  );
  try {
    return await fetch(url, { ...request, headers, signal });
  } finally {
    isOut = false;
  }
}
