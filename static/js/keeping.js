// Browsers may clear what a site has stored. Safari does after seven days without a visit.

const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** Some browsers put this to the player, so it waits until there is something to lose. */
export function askToKeepStorage() {
  navigator.storage?.persist?.();
}

/** Show `advice` to a player whose streak the browser has not promised to keep. */
export async function adviseOnKeeping(advice, streak) {
  advice.hidden = streak < 2 || isInstalled() || Boolean(await navigator.storage?.persisted?.());
}
