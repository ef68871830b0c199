// Gestures on a board in the builder: strokes on `data-paint`, pairs of `data-pick`, and drags.

import { dragPiece } from "../board/dragging.js";
import { between, boardPoint, cellPoint, watchButtons, watchPointer } from "../board/pointer.js";
import { listen } from "../page/lifetime.js";
import { CELL, on, svgElement } from "../page/page.js";
import { currentTool } from "./fields.js";

// A finger that stays this near to where it landed has tapped.
const SLIP_PX = 10;
const STEP_PX = 3;
const MOST_POINTS = 2000; // as in solvers/building/editing.py

export function watchEditing(board, zoom, edit, settled) {
  const picking = watchPicks(board, edit);
  function tap(target) {
    const control = target.closest("[data-edit]");
    if (control) edit(control.dataset.edit, control);
    else picking.drop();
  }
  watchPointer(board, zoom, {
    tap,
    drag(target, point) {
      if (currentTool() === "pan") return null;
      const piece = target.closest("[data-drag]");
      if (piece) {
        const send = (action) => edit(action, piece);
        // A piece that is no button lets a tap through to what is painted on.
        const isPaintedOn = !target.closest("[data-edit]") && board.querySelector("[data-paint]");
        const press = () => (isPaintedOn ? send(`stroke:${cellPoint(board, point)}`) : tap(target));
        return dragPiece(board, piece, point, { send, settled, tap: press });
      }
      const control = target.closest("[data-pick]");
      if (control) return picking.drag(control, point);
      return target.closest("[data-paint]") ? stroke(board, point, edit) : null;
    },
  });
  watchButtons(board, "[data-edit], [data-pick]", (control) => {
    if ("pick" in control.dataset) picking.pick(control);
    else edit(control.dataset.edit, control);
  });
  paintByKeyboard(board, edit);
}

/** A pick lasts exactly as long as its mark shows. */
function watchPicks(board, edit) {
  let picked = null;
  const controls = () => [...board.querySelectorAll("[data-pick]")].filter(isShown);
  const isShown = (control) => control.getBoundingClientRect().width > 0;

  function mark(value) {
    const chosen = controls().find((control) => control.dataset.pick === value);
    picked = chosen ? value : null;
    for (const old of board.querySelectorAll(".picked")) old.classList.remove("picked");
    chosen?.classList.add("picked");
  }

  function pair(first, control) {
    mark(null);
    const again = first === control.dataset.pick;
    if (!again || control.closest("[data-pick-twice]")) {
      edit(`pair:${first}:${control.dataset.pick}`, control);
    }
  }

  const pick = (control) => (picked === null ? mark(control.dataset.pick) : pair(picked, control));

  /** A `data-piece` is set down on the nearest place, even where another piece stands over it. */
  function landing(control, point) {
    if (!("piece" in control.dataset)) {
      return document.elementFromPoint(point.x, point.y)?.closest("[data-pick]");
    }
    const gap = (place) => {
      const { x, y, width, height } = place.getBoundingClientRect();
      return between(point, { x: x + width / 2, y: y + height / 2 });
    };
    const places = controls().filter((place) => !("piece" in place.dataset));
    return places.reduce((best, place) => (gap(place) < gap(best) ? place : best));
  }

  function drag(control, start) {
    return {
      move() {},
      cancel() {},
      end(point) {
        const other = between(start, point) > SLIP_PX ? landing(control, point) : control;
        if (other === control) pick(control);
        else if (other) pair(control.dataset.pick, other);
      },
    };
  }

  // The answer to one pair must not undo the pick that begins the next.
  listen(document, "htmx:after:swap", () => mark(picked));
  listen(document, "draft", ({ detail }) => {
    mark(detail.every(({ action }) => action.startsWith("pair")) ? picked : null);
  });
  on("change", "[name=tool]", () => mark(null));
  return { pick, drag, drop: () => mark(null) };
}

/** One gesture is one edit, so it is judged whole. Ink stands in for it until then. */
function stroke(board, start, edit) {
  const ink = svgElement("polyline", { class: "stroke-ink" });
  const points = [];
  let [last, moved] = [start, false];

  function add(pointer) {
    const { x, y } = boardPoint(board, pointer);
    ink.setAttribute("points", `${ink.getAttribute("points") ?? ""} ${x},${y}`);
    points.push(cellPoint(board, pointer));
    last = pointer;
  }

  add(start);
  return {
    move(pointer) {
      moved ||= between(pointer, start) > SLIP_PX;
      if (between(pointer, last) >= STEP_PX) add(pointer);
      if (moved && !ink.isConnected) board.querySelector("svg").append(ink);
    },
    end(pointer) {
      add(pointer);
      const stride = Math.ceil(points.length / (MOST_POINTS - 1));
      const thinned = points.filter((_, at) => at % stride === 0 || at === points.length - 1);
      edit(`stroke:${(moved ? thinned : points.slice(0, 1)).join(" ")}`, board);
      listen(document, "draft", () => ink.remove(), { once: true });
    },
    cancel: () => ink.remove(),
  };
}

/**
 * Arrows move a cursor, by the fraction of a cell in `data-paint`. Enter paints there, or along
 * the way that it came with Shift held.
 */
function paintByKeyboard(board, edit) {
  const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  const cursor = svgElement("path", { class: "stroke-ink" });
  let [place, behind] = [[0.5, 0.5], []];
  const showCursor = () => {
    if (!document.activeElement.matches("[data-paint]:focus-visible")) return cursor.remove();
    const way = [...behind, place].map(([row, column]) => `${column * CELL} ${row * CELL}`);
    cursor.setAttribute("d", `M${way.join("L")}m-3 0a3 3 0 0 0 6 0a3 3 0 0 0-6 0`);
    board.querySelector("svg").append(cursor);
  };
  board.addEventListener("keydown", (event) => {
    const surface = event.target.closest("[data-paint]");
    if (!surface || !(steps[event.key] || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (!steps[event.key]) return edit(`stroke:${[...behind.splice(0), place].join(" ")}`, board);
    behind = event.shiftKey ? [...behind, place] : [];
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
    listen(document, type, showCursor);
  }
}
