// What is too large for storage.js: pictures, and long undo histories. Without it they last a page.

const STORE = "pictures"; // as it was released

function ask(mode, question) {
  return new Promise((resolve) => {
    const opening = indexedDB.open("fewest", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => resolve(null);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = question(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => resolve(null);
    };
  }).catch(() => null);
}

export const loadLarge = (key) => ask("readonly", (store) => store.get(key));
export const keepLarge = (key, value) => ask("readwrite", (store) => store.put(value, key));
