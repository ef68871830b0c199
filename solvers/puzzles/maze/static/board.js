// A maze that was read from a picture is drawn over that picture, in the browser that has it.
import { byId, svgElement } from "../page.js";
import { keepPicture, loadPicture, paintGroup } from "../pictures.js";

function show(picture) {
  document.body.classList.toggle("has-underlay", Boolean(picture));
  if (!picture) return paintGroup("underlay");
  const [x, y, width, height] = picture.box.split(" ");
  const href = URL.createObjectURL(picture.file);
  const place = { x, y, width, height, preserveAspectRatio: "none" };
  paintGroup("underlay", svgElement("image", { href, class: "raster", ...place }));
}

async function followDraft({ detail: changes }) {
  const box = byId("draft").dataset.picture;
  const keepsItsPlace = ({ action }) => /^(stroke|diagonal)/.test(action);
  if (!box && changes.every(keepsItsPlace)) return;
  const picture = box && { file: changes[0].file, box };
  byId("anchor").value = box ? "picture" : "";
  show(picture);
  if (picture) await keepPicture("maze", picture);
}

async function restore(id) {
  const picture = await loadPicture("maze");
  // The builder sends the player here with #picture: only now does the maze have an id.
  if (picture && !picture.id && location.hash === "#picture") {
    picture.id = id;
    await keepPicture("maze", picture);
  }
  if (picture?.id === id) show(picture);
}

const page = byId("game") ?? byId("solution");
if (page) restore(page.dataset.id);
document.addEventListener("draft", followDraft);
