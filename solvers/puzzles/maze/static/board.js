// A maze that was read from a picture is drawn over that picture, in the browser that has it.
// Whatever was corrected since is drawn over the picture too.

import { downloadWith, paintGroup, straightenedUpload } from "../board/pictures.js";
import { keepLarge, loadLarge } from "../page/database.js";
import { listen, onOpen, whileOpen } from "../page/lifetime.js";
import { byId, CELL, svgElement } from "../page/page.js";

const PICTURES_KEPT = 6;

// Each is `{file, box, upload, walls, drawn, edited}`, the latest first. `walls` is the mark of the
// walls as they were read, `drawn` is their drawing, and `edited` has the marks that came of them.
// One that an earlier release kept has no drawing, and may have the maze's `id` for its `walls`.
let pictures;
let shown, shownWith;

const wallsGroup = () => document.querySelector(":is(#board, #found) [data-walls]");
const walls = () => wallsGroup()?.dataset.walls;
const sizeIn = (mark) => mark?.replace(/[^-]*$/, "");

/** A path, or for a large maze an image and where it lies. */
function drawnWalls() {
  const drawing = wallsGroup().lastElementChild;
  return Object.fromEntries([...drawing.attributes].map(({ name, value }) => [name, value]));
}

/** A band along the line from (x, y) by (across, down). */
function band(x, y, across, down, width) {
  const [dx, dy] = [-down, across].map((side) => (side * width) / Math.hypot(across, down));
  return `M${x - dx / 2} ${y - dy / 2}l${across} ${down} ${dx} ${dy} ${-across} ${-down}z`;
}

/** Each wall, block or link in a path, as "x,y,across,down". */
function piecesOf({ d, class: sort }) {
  const strokes = [...d.matchAll(/M(\d+) (\d+)([ hv])(\d+) ?(\d*)/g)];
  return new Set(
    strokes.flatMap(([, x, y, way, first, second]) => {
      if (way === " ") return `${[x, y, first - x, second - y]}`;
      const [across, down] = way === "h" ? [CELL, 0] : [0, CELL];
      const top = Number(y) + (sort === "wall-blocks" ? CELL / 2 : 0);
      const piece = (_, at) => `${[Number(x) + at * across, top + at * down, across, down]}`;
      return Array.from({ length: first / CELL }, piece);
    }),
  );
}

function changedPaths(before, now) {
  const [old, present] = [before, now].map(piecesOf);
  const only = (these, those, draw) =>
    [...these].filter((one) => !those.has(one)).map((one) => draw(...one.split(",").map(Number)));
  const wide =
    (width) =>
    (...line) =>
      band(...line, width);
  if (now.class === "corridors") {
    const bar = (x, y, across, down) =>
      band(x + 0.38 * across, y + 0.38 * down, 0.24 * across, 0.24 * down, 0.8 * CELL);
    return { open: only(present, old, wide(4)), shut: only(old, present, bar) };
  }
  const [open, shut] = now.class === "wall-blocks" ? [CELL, CELL] : [4, 2];
  return { open: only(old, present, wide(open)), shut: only(present, old, wide(shut)) };
}

async function pixelsOf({ href }) {
  const image = Object.assign(new Image(), { src: href });
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  return pen.getImageData(0, 0, image.width, image.height);
}

async function changedPixels(before, now) {
  const [old, { data, width }] = await Promise.all([before, now].map(pixelsOf));
  const [changed, side] = [{ open: [], shut: [] }, now.width / width];
  for (let at = 0; 4 * at < data.length; at++) {
    const lighter = data[4 * at] - old.data[4 * at];
    if (Math.abs(lighter) < 64) continue;
    const [x, y] = [(at % width) * side, (Math.floor(at / width) + 0.5) * side];
    const square = band(x + Number(now.x), y + Number(now.y), side, 0, Math.max(side, 4));
    changed[lighter > 0 ? "open" : "shut"].push(square);
  }
  return changed;
}

async function corrections({ drawn, walls: read }) {
  if (!drawn || read === walls()) return [];
  const changed = await (drawn.href ? changedPixels : changedPaths)(drawn, drawnWalls());
  return Object.entries(changed).map(([how, shapes]) =>
    svgElement("path", { class: `corrected-${how}`, d: shapes.join("") }),
  );
}

/** A ring at each "row,column" that the reader doubted. */
function markDoubts() {
  const doubts = [...document.querySelectorAll("#reading [data-doubted]")];
  const places = doubts.flatMap(({ dataset }) => dataset.doubted.match(/\S+/g) ?? []);
  const r = Math.max(0.55 * CELL, wallsGroup().getBBox().width / 60);
  const rings = (shown?.upload === byId("reading").dataset.upload ? places : []).map((place) => {
    const [cy, cx] = place.split(",").map((value) => value * CELL);
    return svgElement("circle", { class: "doubted-place", cx, cy, r });
  });
  paintGroup("doubts", ...rings);
}

async function show(picture) {
  const [isSame, mark] = [picture === shown, walls()];
  if (isSame && mark === shownWith) return;
  [shown, shownWith] = [picture, mark];
  document.body.classList.toggle("has-underlay", Boolean(picture));
  if (!picture) return paintGroup("underlay");
  if (picture.walls === mark && byId("builder")) picture.drawn ??= drawnWalls();
  const [x, y, width, height] = picture.box.split(" ");
  // A file too small for the server to send back has few pixels for each cell, and stays crisp.
  const sort = picture.isSmooth ? "" : "raster";
  const place = { class: sort, x, y, width, height, preserveAspectRatio: "none" };
  const image = isSame
    ? byId("underlay").firstElementChild
    : svgElement("image", { href: URL.createObjectURL(picture.file), ...place });
  if (!isSame) paintGroup("underlay", image);
  const changes = await whileOpen(corrections(picture));
  if (picture === shown && mark === shownWith) byId("underlay").replaceChildren(image, ...changes);
}

function showWhatFits() {
  const { id } = (byId("game") ?? byId("solution"))?.dataset ?? {};
  const fits = (one) =>
    one.walls === walls() ||
    (id && one.id === id) ||
    ((one.drawn || !id) && one.edited?.includes(walls()));
  const upload = byId("reading")?.dataset.upload;
  show(pictures.find((one) => one.upload === upload && fits(one)) ?? pictures.find(fits));
  if (byId("builder")) markDoubts();
}

/** `holder` has what the server said of the picture. */
function keep(uploaded, holder, upload) {
  const straightened = straightenedUpload(holder);
  const [file, isSmooth] = [straightened ?? uploaded, Boolean(straightened)];
  const read = { walls: walls(), drawn: drawnWalls(), edited: [] };
  const picture = { file, isSmooth, box: holder.dataset.picture, upload, ...read };
  pictures = [picture, ...pictures].slice(0, PICTURES_KEPT);
  keepLarge("maze", pictures);
}

function followFrontDoor({ detail: { file } }) {
  const card = wallsGroup()?.closest("[data-picture]");
  if (card) keep(file, card);
}

function followDraft({ detail: changes }) {
  const [box, { upload }] = [byId("draft").dataset.picture, byId("reading").dataset];
  const isTraced = changes.every(({ action }) => action.startsWith("stroke"));
  const source = isTraced ? shown : pictures.find((one) => upload && one.upload === upload);
  if (changes[0].file && box) keep(changes[0].file, byId("draft"), upload);
  else if (
    source?.drawn?.class === drawnWalls().class &&
    sizeIn(source.walls) === sizeIn(walls())
  ) {
    source.edited = [...new Set([...(source.edited ?? []), walls()])];
    keepLarge("maze", pictures);
  }
  showWhatFits();
}

async function open() {
  if (!(byId("game") ?? byId("solution") ?? byId("builder") ?? byId("found"))) return;
  [pictures, shown, shownWith] = [[], undefined, walls()];
  const loading = whileOpen(loadLarge("maze")).then((kept) => {
    pictures = [kept ?? []].flat();
  });
  listen(document, "draft", (event) => loading.then(() => followDraft(event)));
  listen(document, "found", (event) => loading.then(() => followFrontDoor(event)));
  downloadWith("underlay", () => shown?.file);
  await loading;
  if (!byId("found")) showWhatFits();
}

onOpen(import.meta.url, open);
