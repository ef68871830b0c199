// Text for people: whole sentences with named slots, marked as in solvers/words.py.

export const language = document.documentElement.lang;

const words = JSON.parse(document.querySelector(`[data-words="${language}"]`)?.textContent ?? "{}");
const numbers = new Intl.NumberFormat(language);
const plurals = new Intl.PluralRules(language);
// A catalogue lists a language's plural forms in this order.
const forms = ["zero", "one", "two", "few", "many", "other"].filter((form) =>
  plurals.resolvedOptions().pluralCategories.includes(form),
);

export const commas = (number) => numbers.format(number);

/** `{name}` is a slot, and `{name:,}` a number with its thousands marked. */
const fill = (message, slots) =>
  message.replace(/\{(\w+)(:,)?\}/g, (_, name, grouped) =>
    grouped ? commas(slots[name]) : slots[name],
  );

export const phrase = (message, slots = {}) => fill([words[message] ?? message].flat()[0], slots);

export function plural(one, many, n, slots = {}) {
  const choices = words[one] ?? [one, many];
  return fill(choices[forms.indexOf(plurals.select(n))] ?? choices.at(-1), { n, ...slots });
}

export const sentences = (...parts) =>
  parts.filter(Boolean).join(phrase("{first} {second}", { first: "", second: "" }));
