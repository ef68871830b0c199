// Pictures from the player's device, as a board shows them.
import { byId, on, svgElement } from "../page/page.js";
import { ask } from "../page/request.js";

/** The picture as the server straightened it, if the last upload had one. */
export function straightenedUpload(holder = byId("draft")) {
  const data = holder.dataset.pictureUri?.split(",")[1];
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

function asDataUri(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.readAsDataURL(file);
  });
}

async function asPng(svg) {
  const image = Object.assign(new Image(), { src: await asDataUri(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d").drawImage(image, 0, 0);
  return canvas.convertToBlob();
}

/**
 * The server's downloads lack the picture, which only this browser has. While `pictureShown()`
 * gives a file, the painted group `id` is added to them, and they get the class `has-<id>`.
 */
export function downloadWith(id, pictureShown) {
  async function download(link, picture) {
    const url = new URL(link.href);
    const [, name, extension] = url.pathname.match(/(\w+)\.(\w+)$/);
    url.pathname = url.pathname.replace(/\w+$/, "svg");
    const group = byId(id).cloneNode(true);
    group.querySelector("image").setAttribute("href", await asDataUri(picture));
    const text = (await (await ask(url.href, {})).text())
      .replace("<svg ", `<svg class="has-${id}" `)
      .replace("<defs>", () => `<defs>${new XMLSerializer().serializeToString(group)}`);
    const svg = new Blob([text], { type: "image/svg+xml" });
    const href = URL.createObjectURL(extension === "png" ? await asPng(svg) : svg);
    const saved = { href, download: `fewest-${name}.${extension}` };
    Object.assign(document.createElement("a"), saved).click();
  }
  on("click", "#share a[download]", (link, event) => {
    if (!pictureShown()) return;
    event.preventDefault();
    download(link, pictureShown()).catch(({ message }) => {
      byId("share-said").textContent = message;
    });
  });
}
