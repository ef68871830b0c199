// Puts the player's own picture on the tiles.

import { listen, onOpen, whileOpen } from "../lifetime.js";
import { byId, notice, on, svgElement } from "../page.js";
import { keepPicture, loadPicture, paintGroup } from "../pictures.js";
import { phrase } from "../words.js";

const LONGEST_SIDE_PX = 1400;
const fills = new CSSStyleSheet();

function show(picture) {
  document.body.classList.toggle("own-picture", Boolean(picture));
  if (byId("drop-picture")) byId("drop-picture").hidden = !picture;
  fills.replaceSync("");
  if (!picture) return;
  const { rows, columns } = document.querySelector("#board .start-tiles").dataset;
  const image = svgElement("image", {
    id: "own-image",
    href: URL.createObjectURL(picture),
    width: columns,
    height: rows,
    preserveAspectRatio: "xMidYMid slice",
  });
  const patterns = Array.from({ length: rows * columns }, (_, home) => {
    const pattern = svgElement("pattern", {
      id: `piece-${home}`,
      width: 1,
      height: 1,
      viewBox: `${home % columns} ${Math.floor(home / columns)} 1 1`,
      preserveAspectRatio: "none",
    });
    pattern.append(svgElement("use", { href: "#own-image" }));
    fills.insertRule(`.board-box .home-${home} { fill: url(#piece-${home}) }`);
    return pattern;
  });
  paintGroup("own-pieces", image, ...patterns);
}

/** A camera's full size would make the tiles stutter. */
async function shrunk(file) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(bitmap.width * scale),
    Math.ceil(bitmap.height * scale),
  );
  canvas.getContext("2d").drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

async function choose(picture) {
  await whileOpen(keepPicture("tiles", picture));
  show(picture);
  byId("board").scrollIntoView({ block: "nearest" });
}

function open() {
  if (!(byId("game") ?? byId("solution"))) return;
  document.adoptedStyleSheets.push(fills);
  listen(window, "leave", () => document.adoptedStyleSheets.pop());
  whileOpen(loadPicture("tiles")).then(show);
  on("click", "#drop-picture", () => choose(null));
  on("change", "#own-picture", async (input) => {
    try {
      if (input.files.length) await choose(await whileOpen(shrunk(input.files[0])));
    } catch {
      notice(phrase("This browser cannot open that file as a picture."), 6);
    }
    input.value = "";
    input.blur();
  });
}

onOpen(import.meta.url, open);
