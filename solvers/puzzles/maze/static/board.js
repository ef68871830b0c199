// A maze that was read from a picture is drawn over that picture, in the browser that has it.

import { paintGroup, straightenedUpload } from "../board/pictures.js";
import { keepLarge, loadLarge } from "../page/database.js";
import { listen, onOpen, whileOpen } from "../page/lifetime.js";
import { byId, svgElement } from "../page/page.js";

function show(picture) {
  document.body.classList.toggle("has-underlay", Boolean(picture));
  if (!picture) return paintGroup("underlay");
  const [x, y, width, height] = picture.box.split(" ");
  const href = URL.createObjectURL(picture.file);
  const place = { x, y, width, height, preserveAspectRatio: "none" };
  paintGroup("underlay", svgElement("image", { href, class: "raster", ...place }));
}

const walls = () => document.querySelector("#board [data-walls]")?.dataset.walls;

// `{file, box, walls, edited}`. `edited` lists the walls that strokes have since made of `walls`.
// One that an earlier release kept has the maze's `id` instead.
let picture;
let shown, wallsBefore;

/** A game hides its walls under the picture, so only the builder shows it with edited ones. */
function showIfItFits() {
  const { id } = (byId("game") ?? byId("solution"))?.dataset ?? {};
  const isOwn = picture?.walls === walls() || (id && picture?.id === id);
  const fitting = isOwn || (!id && picture?.edited?.includes(walls())) ? picture : null;
  if (fitting !== shown) show(fitting);
  shown = fitting;
}

function followDraft({ detail: changes }) {
  const [{ file }] = changes;
  const box = byId("draft").dataset.picture;
  const traced = shown && changes.every(({ action }) => action.startsWith("stroke"));
  if (file && box)
    picture = { file: straightenedUpload() ?? file, box, walls: walls(), edited: [] };
  else if (traced && walls() !== wallsBefore) picture.edited.push(walls());
  if ((file && box) || traced) keepLarge("maze", picture);
  wallsBefore = walls();
  showIfItFits();
}

async function open() {
  if (!(byId("game") ?? byId("solution") ?? byId("builder"))) return;
  [picture, shown, wallsBefore] = [null, null, walls()];
  listen(document, "draft", followDraft);
  const kept = await whileOpen(loadLarge("maze"));
  picture ??= kept;
  showIfItFits();
}

onOpen(import.meta.url, open);
