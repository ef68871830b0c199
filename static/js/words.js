// Text for people: whole sentences with named slots, marked as in solvers/words.py.

const numbers = new Intl.NumberFormat(document.documentElement.lang);
const plurals = new Intl.PluralRules(document.documentElement.lang);

export const commas = (number) => numbers.format(number);

/** `{name}` is a slot, and `{name:,}` a number with its thousands marked. */
export const phrase = (message, slots = {}) =>
  message.replace(/\{(\w+)(:,)?\}/g, (_, name, grouped) =>
    grouped ? commas(slots[name]) : slots[name],
  );

export const plural = (one, many, n, slots = {}) =>
  phrase(plurals.select(n) === "one" ? one : many, { n, ...slots });

export const sentences = (...parts) => parts.filter(Boolean).join(" ");
