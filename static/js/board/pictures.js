// Pictures from the player's device, as a board shows them.
import { svgElement } from "../page/page.js";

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
