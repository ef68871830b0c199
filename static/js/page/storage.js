// Browser storage that may be blocked or full. Then values last only as long as the page.

class Shelf {
  constructor(area, prefix = "fewest:", unsaved = new Map()) {
    Object.assign(this, { area, prefix, unsaved });
  }

  /** The part of it whose keys begin like this. */
  under(prefix) {
    return new Shelf(this.area, this.prefix + prefix, this.unsaved);
  }

  get(key) {
    const whole = this.prefix + key;
    if (this.unsaved.has(whole)) return this.unsaved.get(whole);
    return this.#attempt((storage) => JSON.parse(storage.getItem(whole))) ?? null;
  }

  /** Returns whether it was really stored. The page hears of what should have lasted and did not. */
  set(key, value) {
    const whole = this.prefix + key;
    const isStored = this.#attempt((storage) => !storage.setItem(whole, JSON.stringify(value)));
    if (isStored) this.unsaved.delete(whole);
    else this.unsaved.set(whole, value);
    if (!isStored && this.area === "localStorage") dispatchEvent(new Event("unsaved"));
    return Boolean(isStored);
  }

  get isWritable() {
    const isStored = this.#attempt((storage) => !storage.setItem(`${this.prefix}probe`, 1));
    this.remove("probe");
    return Boolean(isStored);
  }

  keys(start) {
    const all = new Set([...(this.#attempt(Object.keys) ?? []), ...this.unsaved.keys()]);
    const wanted = [...all].filter((whole) => whole.startsWith(this.prefix + start));
    return wanted.map((whole) => whole.slice(this.prefix.length));
  }

  remove(key) {
    this.unsaved.delete(this.prefix + key);
    this.#attempt((storage) => storage.removeItem(this.prefix + key));
  }

  #attempt(use) {
    try {
      return use(window[this.area]);
    } catch {
      return undefined;
    }
  }
}

export const thisTab = new Shelf("sessionStorage");
export const forGood = new Shelf("localStorage");
