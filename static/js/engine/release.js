// What the server said of this release, when it made the first page of the visit.

export const release = document.getElementById("release").dataset;

let isOutdated = false;

/** Whether a newer release is out. It is taken up at the next page, so never in mid-game. */
export const hasSuccessor = () => isOutdated;

export function noteRelease(name) {
  isOutdated ||= name !== release.name;
}

/** The engine's answers name no release, and nor do a proxy's. */
export const isForeign = (response) =>
  (response.headers.get("Fewest-Release") ?? release.name) !== release.name;

/** An address below the site's root, as the engine's routes see it. */
export function routeOf(url) {
  const { origin, pathname, search } = new URL(url, location.href);
  const isOurs = origin === location.origin && pathname.startsWith(release.root);
  return isOurs ? pathname.slice(release.root.length - 1) + search : null;
}
