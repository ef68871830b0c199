// On the page of a daily puzzle: keeps its progress and result.
import { addResults, copyResult, dayNumber, today } from "./history.js";
import { on } from "./page.js";

export function keepDailyResult(game) {
  const { daily: date, kind, title } = game.dataset;
  // A link that opens on the finished board is not this player's finish.
  let played = false;
  game.addEventListener("turn", ({ detail }) => {
    const { solved, moves, length, par, seconds, helped, tooLong } = detail;
    played ||= solved === undefined || seconds > 0;
    if (!played) return;
    const result = { title, helped };
    if (solved === undefined) {
      result.position = tooLong === undefined ? moves : "";
    } else {
      // A day either way lets a game run past midnight, or across time zones.
      const onTime = Math.abs(dayNumber(today()) - dayNumber(date)) <= 1;
      const counts = { moves: Number(length), par: par ? Number(par) : null };
      Object.assign(result, counts, { seconds: Math.round(seconds), onTime });
    }
    addResults({ [date]: { [kind]: result } });
  });
  on("click", "#copy-result", (button) => copyResult(date, button.dataset.url));
}
