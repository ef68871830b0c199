// Keeps this release in the browser, for when there is no network.
import { answer } from "./answering.js";
import { noteRelease, release } from "./release.js";

const workers = navigator.serviceWorker;

/** The service worker deletes no release that an open page holds. */
export function holdRelease() {
  navigator.locks?.request(
    release.root + release.name,
    { mode: "shared" },
    () => new Promise(() => {}),
  );
  workers?.addEventListener("message", hear);
  workers?.startMessages();
}

/** It announces a new release, and asks for the pictures that only Python can draw. */
async function hear({ data, ports: [port] }) {
  if (data.release) return noteRelease(data.release);
  const { signal } = new AbortController();
  const response = await answer(data.url, { signal }).catch(() => null);
  port.postMessage(response?.ok ? await response.blob() : null);
}

/** Resolves once it is kept as well as this browser allows. */
export async function keepRelease(assets) {
  // Plain HTTP allows no service worker, but the ordinary cache carries an open tab through.
  if (!workers) {
    const urls = assets.map((name) => new URL(`../../${name}`, import.meta.url));
    for (const url of urls) await (await fetch(url, { priority: "low" })).blob();
    return "insecure";
  }
  workers.controller?.postMessage("tidy");
  const registration = await workers.register(`${release.root}service-worker.js`);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  const worker = registration.active ?? registration.installing ?? registration.waiting;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return registration.active ? "ready" : "unkept";
}
