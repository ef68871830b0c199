// Dates as the player's own calendar has them, and runs of days.

const DAY_MS = 86_400_000;

export const dayNumber = (date) => Date.parse(date) / DAY_MS;
export const isDate = (date) => /^\d{4}-\d\d-\d\d$/.test(date) && !Number.isNaN(dayNumber(date));

export function today(now = Date.now()) {
  return new Date(now - new Date(now).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function streaks(days) {
  const played = Object.keys(days)
    .filter((date) => Object.values(days[date]).some((result) => result.onTime))
    .map(dayNumber)
    .sort((one, other) => one - other);
  let [run, best, current] = [0, 0, 0];
  played.forEach((day, index) => {
    run = day === played[index - 1] + 1 ? run + 1 : 1;
    best = Math.max(best, run);
    // Yesterday's is still alive; tomorrow's belongs to someone who has flown west.
    if (Math.abs(day - dayNumber(today())) <= 1) current = run;
  });
  return { current, best };
}
