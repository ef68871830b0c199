// The browser answers what it can: one worker at once, and a second what takes a search, so that
// no move waits behind one. The server answers the rest, and if it cannot, the browser makes do.
import { askServer } from "../page/server.js";
import { language } from "../page/words.js";
import { Python } from "./python.js";
import { isForeign, noteRelease, routeOf } from "./release.js";

// The server reads anything larger far sooner, and no move has to wait behind it.
const LIGHT_BYTES = 200_000;
const [CRASHED, NEEDS_SERVER, NEEDS_TIME] = [500, 501, 503];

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

/** A proxy that answers for an absent server names no release. */
const isOurs = (response) => response.headers.has("Fewest-Release") && !isForeign(response);
const isAnswer = (response) =>
  response && ![CRASHED, NEEDS_SERVER, NEEDS_TIME].includes(response.status);

/** Like `fetch`. It calls `onSlow` if the answer cannot come at once. */
export async function answer(url, { onSlow, signal, ...request }) {
  const isPicture = request.body?.get("file")?.type?.startsWith("image/");
  const isLight = sizeOf(request.body) <= LIGHT_BYTES && !isPicture;
  const unlessAborted = (promise) => orAbort(promise, signal).catch(() => signal.throwIfAborted());
  const ask = async (python, isAlone) =>
    unlessAborted(python.ask({ ...(await questionOf(url, request)), isAlone }, signal));

  let local = isInCharge() && isLight ? await ask(mover, false) : null;
  if (local?.status === NEEDS_TIME) {
    onSlow?.();
    searcher.start().catch(() => {});
    if (searcher.isFree) local = await ask(searcher, false);
  }
  if (isAnswer(local)) return local;

  const remote = await unlessAborted(askServer(url, { ...request, signal }));
  if (remote && isOurs(remote)) return remote;
  if (remote && isForeign(remote)) noteRelease(remote.headers.get("Fewest-Release"));

  local = await ask(isLight ? mover : searcher, true);
  if (local?.status === NEEDS_TIME) {
    onSlow?.();
    local = await ask(searcher, true);
  }
  const best = isAnswer(local) ? local : remote?.ok ? remote : (local ?? remote);
  return best ?? Promise.reject(new TypeError("Nobody can answer."));
}

/** A worker takes a while to stop, and its caller need not wait for that. */
const orAbort = (promise, signal) =>
  new Promise((resolve, reject) => {
    signal.addEventListener("abort", reject);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", reject));
  });

/** A page's first turn loads its code, so the server keeps answering until that is done. */
export async function warmUp(url) {
  warmUps++;
  await mover.ask({ ...(await questionOf(url, {})), isAlone: false }).finally(() => warmUps--);
}
