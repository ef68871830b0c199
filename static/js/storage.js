// Browser storage that may be blocked or full. Then values last only as long as the page.

function shelf(name) {
  const unsaved = new Map();
  return {
    get(key) {
      if (unsaved.has(key)) return unsaved.get(key);
      try {
        return JSON.parse(window[name].getItem(`fewest:${key}`));
      } catch {
        return null;
      }
    },
    /** Returns whether it was really stored. */
    set(key, value) {
      try {
        window[name].setItem(`fewest:${key}`, JSON.stringify(value));
        unsaved.delete(key);
        return true;
      } catch {
        unsaved.set(key, value);
        return false;
      }
    },
    keys(prefix) {
      let stored = [];
      try {
        stored = Object.keys(window[name]).map((key) => key.replace(/^fewest:/, ""));
      } catch {
        // There are only the unsaved ones.
      }
      return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(prefix));
    },
    remove(key) {
      unsaved.delete(key);
      try {
        window[name].removeItem(`fewest:${key}`);
      } catch {
        // It was never stored.
      }
    },
  };
}

export const thisTab = shelf("sessionStorage");
export const forGood = shelf("localStorage");
