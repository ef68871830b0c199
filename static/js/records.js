// What the browser keeps for each puzzle: the best finish, the unfinished game, and whether there
// was help. A key is `kind/id`. docs/links.md gives the format.
import { forGood } from "./storage.js";

const PREFIX = "puzzle:";

export const isCount = (value) => Number.isFinite(value) && value >= 0;
export const isObject = (value) => value?.constructor === Object;
export const keyOf = ({ kind, id }) => `${kind}/${id}`;

const isPlayed = (game) =>
  game === undefined ||
  (typeof game?.moves === "string" && isCount(game.length) && isCount(game.seconds));

export const isRecord = (key, record) =>
  /^[a-z]+\/[0-9A-Za-z]+$/.test(key) &&
  isObject(record) &&
  isPlayed(record.best) &&
  isPlayed(record.game);

export function recordOf(key) {
  const record = forGood.get(PREFIX + key);
  return isRecord(key, record) ? record : {};
}

export function allRecords() {
  const keys = forGood.keys(PREFIX).map((key) => key.slice(PREFIX.length));
  return Object.fromEntries(keys.map((key) => [key, recordOf(key)]));
}

const bestFirst = (one, other) =>
  one.length - other.length ||
  Boolean(one.helped) - Boolean(other.helped) ||
  (other.stars ?? 0) - (one.stars ?? 0) ||
  one.seconds - other.seconds;

/** The better finish stays, and so does any help. Otherwise the later record has the last word. */
export function addRecord(key, fresh) {
  const old = recordOf(key);
  const [best] = [old.best, fresh.best].filter(Boolean).sort(bestFirst);
  const latest = (fresh.at ?? 0) >= (old.at ?? 0) ? { ...old, game: undefined, ...fresh } : old;
  return forGood.set(PREFIX + key, { ...latest, best, helped: old.helped || fresh.helped });
}

/** The query that opens a record's unfinished game. Moves too many for a link stay `here`. */
export function resuming({ game, query }) {
  const values = new URLSearchParams(query);
  values.set(...(game.tooLong ? ["kept", "here"] : ["moves", game.moves]));
  return `?${values}`;
}

/** Some browsers put this to the player, so it waits until there is something to lose. */
export function askToKeepStorage() {
  navigator.storage?.persist?.();
}

/** Safari clears a site after seven days without a visit, unless it is installed. */
export async function adviseOnKeeping(advice, streak) {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  advice.hidden = streak < 2 || isInstalled || Boolean(await navigator.storage?.persisted?.());
}
