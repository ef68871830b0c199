// Who is playing. People who share a browser each have a record, and the first has no prefix.
import { forGood } from "../page/storage.js";
import { Record } from "./record.js";

/** `names` has one for each player, which may be empty. */
export function players() {
  const { names, current } = forGood.get("players") ?? {};
  return Array.isArray(names) && current in names
    ? { names, current }
    : { names: [""], current: 0 };
}

/** One past the last is a new player. */
export function choosePlayer(current) {
  const { names } = players();
  forGood.set("players", { names: current in names ? names : [...names, ""], current });
}

export function namePlayer(name) {
  const { names, current } = players();
  forGood.set("players", { names: names.with(current, name), current });
}

export function playerPrefix() {
  const { current } = players();
  return current ? `player-${current}:` : "";
}

/** It stays that player's, even if another tab goes on to the next. */
export const openRecord = () => new Record(forGood.under(playerPrefix()));

/** Some browsers put this to the player, so it waits until there is something to lose. */
export function askToKeepStorage() {
  navigator.storage?.persist?.();
}

/** Safari clears a site after seven days without a visit, unless it is installed. */
export async function adviseOnKeeping(advice, streak) {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  advice.hidden = streak < 2 || isInstalled || Boolean(await navigator.storage?.persisted?.());
}
