// Asking the server, which may have to be waited for, and may have silently gone.
import htmx from "../../vendor/htmx/htmx.esm.min.js";
import { notice } from "./page.js";
import { language, phrase, plural } from "./words.js";

const [EAGER_MS, LOOK_MS] = [400, 1500];
const SILENCE_MS = 8000;
const ROOT = new URL("../../../..", import.meta.url);

// Tells this browser from others at the same address, so that each gets its turn.
const client = Math.random().toString(36).slice(2);

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** While a request is out, show its place or its progress, and `giveUp` if the server is silent. */
async function watch(headers, isOut, giveUp) {
  let [isSaid, seen, wait] = [false, 0, EAGER_MS];
  for (await pause(wait); isOut(); await pause(wait)) {
    const asked = { method: "POST", headers, signal: AbortSignal.timeout(SILENCE_MS) };
    const response = await fetch(new URL(`queue/${seen}`, ROOT), asked).catch(giveUp);
    const { ahead, reports = [] } = (await response?.json().catch(() => null)) ?? {};
    const isWaiting = Number.isInteger(ahead) && isOut() && wait > EAGER_MS;
    if (isWaiting) notice(waitingFor(ahead), (2 * LOOK_MS) / 1000);
    else if (isSaid) notice("");
    for (const text of reports) {
      if (isOut()) await htmx.swap({ text, sourceElement: document.body, swap: "none" });
    }
    isSaid = isWaiting;
    seen += reports.length;
    wait = reports.length ? EAGER_MS : Math.min(2 * wait, LOOK_MS);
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
    { "Fewest-Ticket": ticket },
    () => isOut,
    () => void (isOut && !isUpload && silent.abort()),
  );
  try {
    return await fetch(url, { ...request, headers, signal });
  } finally {
    isOut = false;
  }
}
