// Pictures from the player's device, kept in this browser. Without storage they last a page.
import { svgElement } from "./page.js";

function ask(mode, question) {
  return new Promise((resolve) => {
    const opening = indexedDB.open("fewest", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
    opening.onerror = () => resolve(null);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("pictures", mode);
      const request = question(transaction.objectStore("pictures"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => resolve(null);
    };
  }).catch(() => null);
}

export const loadPicture = (key) => ask("readonly", (store) => store.get(key));
export const keepPicture = (key, value) => ask("readwrite", (store) => store.put(value, key));

/** The picture as the server straightened it, if the last upload had one. */
export function straightenedUpload() {
  const data = document.getElementById("draft").dataset.pictureUri?.split(",")[1];
  const bytes = data && Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  return bytes && new Blob([bytes], { type: "image/jpeg" });
}

/** A group in the page's hidden SVG, out of the reach of swaps. It replaces any with that id. */
export function paintGroup(id, ...children) {
  document.getElementById(id)?.remove();
  const group = svgElement("g", { id });
  group.append(...children);
  document.querySelector(".paints defs").append(group);
}
