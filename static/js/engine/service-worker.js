// Keeps one whole release, and opens its shell when the server is away. Python stays out of here,
// because a service worker is stopped when idle. The server puts `RELEASE` above this line.

const PATIENCE_MS = 4000;
const ROOT = new URL(registration.scope).pathname;
const CACHE = ROOT + RELEASE.name;

/** All or nothing: if the server changes release meanwhile, this one is not installed. */
async function keep() {
  const cache = await caches.open(CACHE);
  for (const url of [...RELEASE.files, RELEASE.shell]) {
    const isRuntime = url.startsWith(`${ROOT}runtime/`); // it outlasts releases
    const response =
      (isRuntime && (await caches.match(url, { ignoreVary: true }))) || (await fetch(url));
    const fits = isRuntime || response.headers.get("Fewest-Release") === RELEASE.name;
    if (!response.ok || !fits) throw new Error(`${url} is not of this release.`);
    await cache.put(url, response);
  }
  await skipWaiting();
}

async function dropOldReleases() {
  if (registration.installing || registration.waiting) return; // its cache is not an old one
  const { held } = await navigator.locks.query();
  const isOurs = (name) => name.startsWith(ROOT) && !name.includes("/", ROOT.length);
  for (const name of (await caches.keys()).filter(isOurs)) {
    if (name !== CACHE && !held.some((lock) => lock.name === name)) await caches.delete(name);
  }
}

async function succeed() {
  await clients.claim();
  for (const page of await clients.matchAll()) page.postMessage({ release: RELEASE.name });
  await dropOldReleases();
}

async function openPage(request) {
  const shell = await caches.match(RELEASE.shell, { cacheName: CACHE, ignoreVary: true });
  if (!shell) return fetch(request);
  const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetch(request).catch(() => {}), impatience]);
  return !response || [502, 504].includes(response.status) ? shell : response;
}

async function askPageToDraw({ clientId, request }) {
  const { port1, port2 } = new MessageChannel();
  (await clients.get(clientId)).postMessage({ url: request.url }, [port2]);
  const { data } = await new Promise((resolve) => {
    port1.onmessage = resolve;
  });
  return data ? new Response(data) : Response.error();
}

function respond(event) {
  const { request } = event;
  const route = new URL(request.url).pathname.slice(ROOT.length);
  if (request.method !== "GET") return null;
  if (/^(static|runtime|engine)\//.test(route)) {
    return caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request));
  }
  if (request.destination === "image" && route.endsWith("/backdrop.png")) {
    return fetch(request).catch(() => askPageToDraw(event));
  }
  const isPage = request.mode === "navigate" && !/^api\/|^healthz$|\./.test(route);
  return isPage ? openPage(request) : null;
}

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(succeed()));
addEventListener("message", (event) => event.waitUntil(dropOldReleases()));
addEventListener("fetch", (event) => {
  const response = respond(event);
  if (response) event.respondWith(response);
});
