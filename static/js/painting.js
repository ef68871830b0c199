// Gestures on a board in the builder: strokes on `data-paint`, and pairs of `data-pick`.
import { CELL, svgElement } from "./page.js";
import { boardPoint, cellPoint, watchButtons, watchPointer } from "./pointer.js";

const SEND_EVERY_MS = 90;
const STILL_PX = 4;

export function watchEditing(board, zoom, edit) {
  let picked = null;

  function pick(control) {
    const first = picked;
    for (const old of board.querySelectorAll(".picked")) old.classList.remove("picked");
    picked = first === null ? control.dataset.pick : null;
    if (first === null) control.classList.add("picked");
    else edit(`pair:${first}:${control.dataset.pick}`, control);
  }

  function dragToPair(control) {
    return {
      move() {},
      cancel() {},
      end({ x, y }) {
        const other = document.elementFromPoint(x, y)?.closest("[data-pick]");
        if (other && other !== control) {
          picked = control.dataset.pick;
          pick(other);
        } else pick(control);
      },
    };
  }

  /** A long stroke goes in overlapping pieces, so that the board keeps up with the hand. */
  function stroke(start) {
    const ink = svgElement("polyline", { class: "stroke-ink" });
    let points = [cellPoint(board, start)];
    let moved = false;
    let sentAt = performance.now();
    const flush = () => {
      edit(`stroke:${points.join(" ")}`, board);
      points = points.slice(-1);
      sentAt = performance.now();
    };
    return {
      move(pointer) {
        moved ||= Math.hypot(pointer.x - start.x, pointer.y - start.y) > STILL_PX;
        if (!moved) return;
        points.push(cellPoint(board, pointer));
        board.querySelector("svg").append(ink);
        ink.points.appendItem(boardPointFor(ink, pointer));
        if (performance.now() - sentAt > SEND_EVERY_MS) flush();
      },
      end() {
        if (!moved || points.length > 1) flush();
        ink.remove();
      },
      cancel: () => ink.remove(),
    };
  }

  function boardPointFor(ink, pointer) {
    const { x, y } = boardPoint(board, pointer);
    return Object.assign(ink.ownerSVGElement.createSVGPoint(), { x, y });
  }

  watchPointer(board, zoom, {
    tap(target) {
      const control = target.closest("[data-edit]");
      if (control) edit(control.dataset.edit, control);
    },
    drag(target, point) {
      const control = target.closest("[data-pick]");
      if (control) return dragToPair(control);
      const panning = document.querySelector("[name=tool][value=pan]:checked");
      return target.closest("[data-paint]") && !panning ? stroke(point) : null;
    },
  });
  watchButtons(board, "[data-edit], [data-pick]", (control) => {
    if ("pick" in control.dataset) pick(control);
    else edit(control.dataset.edit, control);
  });
  paintByKeyboard(board, edit);
}

/** Arrows move a cursor, by the fraction of a cell in `data-paint`; Enter paints. */
function paintByKeyboard(board, edit) {
  const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  const cursor = svgElement("circle", { class: "stroke-ink", r: 3 });
  let place = [0.5, 0.5];
  const showCursor = () => {
    if (!document.activeElement.matches("[data-paint]:focus-visible")) return cursor.remove();
    cursor.setAttribute("cy", place[0] * CELL);
    cursor.setAttribute("cx", place[1] * CELL);
    board.querySelector("svg").append(cursor);
  };
  board.addEventListener("keydown", (event) => {
    const surface = event.target.closest("[data-paint]");
    if (!surface || !(steps[event.key] || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (!steps[event.key]) return edit(`stroke:${place.join(",")}`, board);
    const stride = Number(surface.dataset.paint) || 1;
    const { x, y, width, height } = surface.getBBox();
    const [low, high] = [
      [y, x],
      [y + height, x + width],
    ];
    place = place.map((value, axis) => {
      const next = value + stride * steps[event.key][axis];
      return Math.min(Math.max(next, low[axis] / CELL + 0.5), high[axis] / CELL - 0.5);
    });
    showCursor();
  });
  for (const type of ["focusin", "focusout", "htmx:after:swap"]) {
    document.addEventListener(type, showCursor);
  }
}
