// Puts the player's own picture on the tiles.

import { paintGroup, straightenedUpload } from "../board/pictures.js";
import { keepLarge, loadLarge } from "../page/database.js";
import { listen, onOpen, whileOpen } from "../page/lifetime.js";
import { byId, notice, on, svgElement } from "../page/page.js";
import { phrase } from "../page/words.js";

const LONGEST_SIDE_PX = 1400;
const FINISHED_SIDE_PX = 200;
const fills = new CSSStyleSheet();

const sizeOnBoard = () => document.querySelector(":is(#board, #found) .start-tiles").dataset;

/** `tiles` are the numbers of its pieces, row by row. Without them, it shows the goal. */
function show(picture, tiles) {
  document.body.classList.toggle("own-picture", Boolean(picture));
  if (byId("drop-picture")) byId("drop-picture").hidden = !picture || Boolean(tiles);
  fills.replaceSync("");
  if (!picture) return;
  const { rows, columns } = sizeOnBoard();
  const image = svgElement("image", {
    id: "own-image",
    href: URL.createObjectURL(picture),
    width: columns,
    height: rows,
    preserveAspectRatio: tiles ? "none" : "xMidYMid slice",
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
    const face = tiles ? `number-${tiles[home]}` : `home-${home}`;
    fills.insertRule(`:is(.board-box, .candidate) .${face} { fill: url(#piece-${home}) }`);
    return pattern;
  });
  paintGroup("own-pieces", image, ...patterns);
}

/** A camera's full size would make the tiles stutter. */
async function shrunk(file, side) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, side / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(bitmap.width * scale),
    Math.ceil(bitmap.height * scale),
  );
  canvas.getContext("2d").drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** Calls `use` with each picture that is chosen in this field. */
function watchPictures(selector, side, use) {
  on("change", selector, async (input) => {
    try {
      if (input.files.length) await use(await whileOpen(shrunk(input.files[0], side)));
    } catch {
      notice(phrase("This browser cannot open that file as a picture."), 6);
    }
    input.value = "";
    input.blur();
  });
}

/** Reads the upload again, as a choice in the panel of guesses would. */
async function matchTo(picture) {
  const bytes = new Uint8Array(await whileOpen(picture.arrayBuffer()));
  const finished = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const { rows, columns } = sizeOnBoard();
  const choice = byId("reading").querySelector("button[data-reread]").cloneNode();
  choice.dataset.reread = new URLSearchParams({ cut: `${rows}x${columns}`, finished });
  byId("reading").appendChild(choice).click();
  choice.remove();
}

async function choose(picture) {
  await whileOpen(keepLarge("tiles", picture));
  show(picture);
  byId("board").scrollIntoView({ block: "nearest" });
}

/** A picture that was cut into tiles shows on its own draft, and in the game made of that. */
async function followCutPicture() {
  let cut, shown;
  function follow({ detail: [{ file }] } = { detail: [{}] }) {
    const { upload } = byId("reading").dataset;
    const picture = file && straightenedUpload();
    if (picture) cut = { picture, upload, tiles: sizeOnBoard().tiles.split(" ") };
    const fitting = cut && cut.upload === upload ? cut : null;
    if (fitting) keepLarge("cut-tiles", { ...cut, id: byId("draft").dataset.id });
    if (fitting !== shown) show(fitting?.picture, fitting?.tiles);
    shown = fitting;
  }
  listen(document, "draft", follow);
  watchPictures("#finished", FINISHED_SIDE_PX, matchTo);
  const kept = await whileOpen(loadLarge("cut-tiles"));
  cut ??= kept;
  follow();
}

function followFrontDoor({ detail: { file } }) {
  const card = document.querySelector("#found .start-tiles")?.closest("[data-picture-uri]");
  if (!(file && card)) return show(null);
  const cut = { picture: straightenedUpload(card), tiles: sizeOnBoard().tiles.split(" ") };
  keepLarge("cut-tiles", { ...cut, id: card.dataset.id });
  show(cut.picture, cut.tiles);
}

async function showKept({ id }) {
  const cut = await whileOpen(loadLarge("cut-tiles"));
  if (cut?.id === id) show(cut.picture, cut.tiles);
  else show(await whileOpen(loadLarge("tiles")));
}

function open() {
  const page = byId("game") ?? byId("solution") ?? byId("builder") ?? byId("found");
  if (!page) return;
  document.adoptedStyleSheets.push(fills);
  listen(window, "leave", () => document.adoptedStyleSheets.pop());
  if (page.id === "builder") return followCutPicture();
  if (page.id === "found") return listen(document, "found", followFrontDoor);
  showKept(page.dataset);
  on("click", "#drop-picture", () => choose(null));
  watchPictures("#own-picture", LONGEST_SIDE_PX, choose);
}

onOpen(import.meta.url, open);
