// A piece that follows the finger. The board says where it may go, so this knows no rules:
//   data-drag    the piece's name
//   data-at      `row,column`: the place that its `transform` puts it in
//   data-reach   the places that it can slide to, a cell at a time; without it, it is carried
//   data-covers  its cells, counted from its place. Pieces that have this stop at one another,
//                which stays true while the board waits for the answer to an earlier drag.
import { CELL, calm } from "../page/page.js";
import { HELD } from "./motion.js";
import { between, boardPoint } from "./pointer.js";

const SLIP_PX = 6;
const STEP_MS = 90;
// How fast a piece rounds a corner that the finger has cut.
const CELLS_PER_MS = 0.03;
// A drag this short, in cells, still means the next place.
const NUDGE = 0.25;

// Pieces that stand where a finger left them, until the board has caught up.
const setDown = new WeakMap();

const read = (places) => places.split(" ").map((place) => place.split(",").map(Number));
const drawnAt = (piece) => read(piece.dataset.at)[0];
const placeOf = (piece) => setDown.get(piece)?.place ?? drawnAt(piece);
const shifted = (place, axis, by) => place.with(axis, place[axis] + by);
const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const same = (one, other) => distance(one, other) === 0;

function cellsAt(piece, [row, column]) {
  const covers = piece.dataset.covers ? read(piece.dataset.covers) : [];
  return covers.map(([down, across]) => String([row + down, column + across]));
}

/** Whether the piece can be anywhere in the box that some points span. */
function roomFor(holder, piece) {
  const others = [...holder.querySelectorAll("[data-covers]")].filter((one) => one !== piece);
  const taken = new Set(others.flatMap((one) => cellsAt(one, placeOf(one))));
  const places = [placeOf(piece), ...read(piece.dataset.reach || piece.dataset.at)];
  const fits = (place) => !cellsAt(piece, place).some((cell) => taken.has(cell));
  const free = new Set(places.filter(fits).map(String));
  return (...points) => {
    const [rows, columns] = [0, 1].map((axis) => {
      const values = points.map((point) => point[axis]);
      const low = Math.floor(Math.min(...values));
      return Array.from({ length: Math.ceil(Math.max(...values)) - low + 1 }, (_, at) => low + at);
    });
    return rows.every((row) => columns.every((column) => free.has(String([row, column]))));
  };
}

/** The places from `from` toward `aim` until something is in the way, and the point beyond. */
function slide(hasRoom, from, aim) {
  const way = [from];
  for (;;) {
    const place = way.at(-1);
    const gaps = place.map((value, axis) => aim[axis] - value);
    const axes = Math.abs(gaps[0]) > Math.abs(gaps[1]) ? [0, 1] : [1, 0];
    const toward = (axis) => shifted(place, axis, Math.sign(gaps[axis]));
    const open = axes.filter((axis) => hasRoom(toward(axis)));
    if (Math.abs(gaps[open[0]] ?? 0) > 0.5) {
      way.push(toward(open[0]));
      continue;
    }
    let point = place;
    for (const axis of open) {
      const further = shifted(point, axis, gaps[axis]);
      if (hasRoom(place, further)) point = further;
    }
    return [way, point];
  }
}

function transformAt(piece, place) {
  const [down, across] = drawnAt(piece).map((value, axis) => (place[axis] - value) * CELL);
  const { e, f } = piece.transform.baseVal[0].matrix;
  return `translate(${e + across}px, ${f + down}px)`;
}

/** Shows the piece at the last of these points, whatever the board says meanwhile. */
function hold(piece, points, duration = 0) {
  for (const running of piece.getAnimations()) running.cancel();
  const stops = points.length > 1 ? points : [points[0], points[0]];
  return piece.animate(
    { transform: stops.map((point) => transformAt(piece, point)) },
    { id: HELD, duration: calm.matches ? 0 : duration, fill: "both", easing: "ease-out" },
  );
}

/** The board has it in the same place by now, unless the drag was refused or has been undone. */
function letGo(piece, name) {
  if (!setDown.delete(piece)) return;
  const { transform } = getComputedStyle(piece);
  for (const running of piece.getAnimations()) running.cancel();
  const isSame = piece.isConnected && piece.dataset.drag === name;
  if (!isSame || calm.matches) return;
  piece.animate({ transform: [transform, transformAt(piece, drawnAt(piece))] }, 2 * STEP_MS);
}

/**
 * A claim for `watchPointer`. `send` gets `drag:<name>:<row>,<column>`, and `settled()` resolves
 * once the board shows every answer. A press that goes nowhere calls `tap()`.
 */
export function dragPiece(holder, piece, start, { send, settled, tap }) {
  const [name, isCarried] = [piece.dataset.drag, !("reach" in piece.dataset)];
  const grip = boardPoint(holder, start);
  let origin = null; // until the finger has moved
  let [place, seen, ahead] = [null, null, []];
  let [frame, lastFrame, hasLeft] = [0, 0, false];

  /** An answer may finish the game, or take the piece away, under the finger. */
  function isOver() {
    if (piece.isConnected && piece.dataset.at) return false;
    letGo(piece, name);
    return true;
  }

  function lift() {
    [origin, place, seen] = Array(3).fill(placeOf(piece));
    setDown.set(piece, { place: origin });
    // What is drawn last is on top.
    if (isCarried) piece.parentNode.append(piece);
  }

  /** Straight to the finger where the way is clear, and otherwise round the corners ahead. */
  function follow() {
    cancelAnimationFrame(frame);
    if (isOver()) return;
    const hasRoom = isCarried ? () => true : roomFor(holder, piece);
    const clear = ahead.findLastIndex((point) => hasRoom(seen, point));
    ahead = ahead.slice(Math.max(clear, 0));
    const now = performance.now();
    const share = (CELLS_PER_MS * Math.min(now - lastFrame, 20)) / distance(seen, ahead[0]);
    if (ahead.length > 1 && share < 1) {
      seen = seen.map((value, axis) => value + share * (ahead[0][axis] - value));
    } else seen = ahead.shift();
    lastFrame = now;
    piece.classList.add("lifted");
    hold(piece, [seen]);
    if (ahead.length) frame = requestAnimationFrame(follow);
  }

  function move(pointer) {
    if (!origin && between(pointer, start) <= SLIP_PX) return;
    if (isOver()) return;
    if (!origin) lift();
    const { x, y } = boardPoint(holder, pointer);
    const aim = [origin[0] + (y - grip.y) / CELL, origin[1] + (x - grip.x) / CELL];
    const [way, point] = isCarried
      ? [[aim.map(Math.round)], aim]
      : slide(roomFor(holder, piece), place, aim);
    place = way.at(-1);
    hasLeft ||= !same(place, origin);
    ahead = [...ahead.slice(0, -1), ...way, point];
    follow();
  }

  async function settle(way) {
    cancelAnimationFrame(frame);
    const resting = { place: way.at(-1) };
    setDown.set(piece, resting);
    piece.classList.remove("lifted");
    const held = hold(piece, [seen, ...way], STEP_MS);
    if (!same(resting.place, origin)) send(`drag:${name}:${resting.place}`);
    await held.finished.catch(() => {});
    await settled();
    if (setDown.get(piece) === resting) letGo(piece, name);
  }

  function end(pointer) {
    move(pointer);
    if (isOver()) return;
    if (!origin) return tap();
    const gaps = (ahead.at(-1) ?? seen).map((value, axis) => value - origin[axis]);
    const axis = Math.abs(gaps[0]) > Math.abs(gaps[1]) ? 0 : 1;
    const isNudged = !isCarried && !hasLeft && Math.abs(gaps[axis]) > NUDGE;
    const last = isNudged ? shifted(origin, axis, Math.sign(gaps[axis])) : place;
    settle([...ahead.slice(0, -1), last]);
  }

  return { move, end, cancel: () => origin && !isOver() && settle([origin]) };
}
