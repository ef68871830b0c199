// Who answers a request: a worker if it can, else the server, else a worker that makes do.
// No request changes anything but the link store, where a repeat is harmless, so asking twice is safe.
import { fetchInLanguage, language } from "../words.js";
import { firstAnswer } from "./hedging.js";
import { Python } from "./python.js";
import { isForeign, noteRelease, routeOf } from "./release.js";

const PATIENCE_MS = { mover: 400, searcher: 4000, server: 6000 };
// The server reads anything larger far sooner, and no move has to wait behind it.
const LIGHT_BYTES = 200_000;
const [CRASHED, NEEDS_SERVER, NEEDS_TIME] = [500, 501, 503];
const PROXY_ALONE = [502, 504];

export const mover = new Python({ searches: false });
const searcher = new Python({ searches: true });
let warmUps = 0;

export const isInCharge = () => mover.isReady && warmUps === 0;

async function questionOf(url, { method = "GET", body = null }) {
  const asked = { method, route: routeOf(url), language };
  if ([...(body?.values() ?? [])].some((value) => value instanceof Blob)) {
    const packed = new Response(body);
    return { ...asked, type: packed.headers.get("Content-Type"), body: await packed.arrayBuffer() };
  }
  // Reading a `Response` waits for the next frame, which would double a move's delay.
  const { buffer } = new TextEncoder().encode(new URLSearchParams(body ?? ""));
  return { ...asked, type: "application/x-www-form-urlencoded", body: buffer };
}

function sizeOf(body) {
  const values = [...(body?.values() ?? [])];
  return values.reduce((sum, value) => sum + (value.size ?? value.length), 0);
}

function accepted(response) {
  if ([CRASHED, NEEDS_SERVER, NEEDS_TIME].includes(response.status)) throw response;
  return response;
}

async function askServer(url, request, signal) {
  const response = await fetchInLanguage(url, { ...request, signal });
  if (isForeign(response)) noteRelease(response.headers.get("Fewest-Release"));
  if (isForeign(response) || PROXY_ALONE.includes(response.status)) throw response;
  return response;
}

/** Like `fetch`. It calls `onSlow` if the answer cannot come at once. */
export async function answer(url, { onSlow, signal, ...request }) {
  let question;
  let needsTime = false;
  const isPicture = request.body?.get("file")?.type?.startsWith("image/");
  const isLight = sizeOf(request.body) <= LIGHT_BYTES && !isPicture;

  async function ask(python, stop, isAlone = false) {
    question ??= questionOf(url, request);
    const response = await python.ask({ ...(await question), isAlone }, stop);
    needsTime = response.status === NEEDS_TIME;
    if (needsTime) onSlow?.();
    return accepted(response);
  }

  function atOnce(stop) {
    if (!isInCharge() || !isLight) throw new Error("Not for the engine.");
    return ask(mover, stop);
  }

  function bySearching(stop) {
    if (needsTime) searcher.start().catch(() => {});
    if (!needsTime || !searcher.isFree) throw new Error("No search is needed, or possible.");
    return ask(searcher, stop);
  }

  const alone = (stop) =>
    ask(isLight ? mover : searcher, stop, true).catch((refusal) =>
      needsTime ? ask(searcher, stop, true) : Promise.reject(refusal),
    );

  const ways = [
    [atOnce, PATIENCE_MS.mover],
    [bySearching, PATIENCE_MS.searcher],
    [(stop) => askServer(url, request, stop), PATIENCE_MS.server],
    [alone, 0],
  ];
  try {
    return await firstAnswer(ways, signal);
  } catch (failure) {
    const [, , server, engine] = failure.errors ?? [];
    const best = [server?.ok && server, engine, server].find((one) => one instanceof Response);
    return best ?? Promise.reject(server ?? failure);
  }
}

/** A page's first turn loads its code, so the server keeps answering until that is done. */
export async function warmUp(url) {
  warmUps++;
  await mover.ask({ ...(await questionOf(url, {})), isAlone: false }).finally(() => warmUps--);
}
