// Several ways to one answer, tried in order, with no waiting on one that has stalled.

const never = () => new Promise(() => {});
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Each way is `[ask(signal), patienceMs]`, and begins when the one before has failed or run out of
 * patience. The first answer stops the others. With none, it rejects as `Promise.any` does.
 */
export function firstAnswer(ways, signal) {
  const stops = ways.map(() => new AbortController());
  let turn = Promise.resolve();
  const tries = ways.map(async ([ask, patienceMs], index) => {
    const stopped = AbortSignal.any([stops[index].signal, signal]);
    const attempt = turn.then(() => stopped.throwIfAborted() ?? ask(stopped));
    const failed = attempt.then(never, () => {});
    turn = turn.then(() => Promise.race([failed, pause(patienceMs)]));
    const answer = await attempt;
    for (const other of stops) if (other !== stops[index]) other.abort();
    return answer;
  });
  const cancelled = new Promise((_, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
  });
  return Promise.race([Promise.any(tries), cancelled]);
}
