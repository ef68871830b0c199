// A piece that follows the finger. The board says where it may go, so this knows no rules:
//   data-drag    the piece's name
//   data-at      `row,column`: the place that its `transform` puts it in
//   data-reach   the places that it can slide to, a cell at a time; without it, anywhere
import { CELL, calm } from "../page/page.js";
import { HELD } from "./motion.js";
import { between, boardPoint } from "./pointer.js";

const SLIP_PX = 8;
const SETTLE_MS = 90;
// A drag this short, in cells, still means the next place.
const NUDGE = 0.25;

// Pieces that stand where a finger left them, until the board has caught up.
const setDown = new WeakMap();

const placeOf = (piece) => piece.dataset.at.split(",").map(Number);
const shifted = (place, axis, by) => place.with(axis, place[axis] + by);

/** The place on the way to `aim` where the piece stops, and where it is seen. */
function slide(piece, from, aim) {
  if (!("reach" in piece.dataset)) return [aim.map(Math.round), aim];
  const reach = new Set([piece.dataset.at, ...piece.dataset.reach.split(" ")]);
  for (let place = from; ; ) {
    const gaps = place.map((value, axis) => aim[axis] - value);
    const toward = (axis) => shifted(place, axis, Math.sign(gaps[axis]));
    const axes = Math.abs(gaps[0]) > Math.abs(gaps[1]) ? [0, 1] : [1, 0];
    const axis = axes.find((one) => reach.has(String(toward(one))));
    if (axis === undefined) return [place, place];
    if (Math.abs(gaps[axis]) <= 0.5) return [place, shifted(place, axis, gaps[axis])];
    place = toward(axis);
  }
}

function transformAt(piece, place) {
  const [down, across] = placeOf(piece).map((value, axis) => (place[axis] - value) * CELL);
  const { a, b, c, d, e, f } = piece.transform.baseVal[0].matrix;
  return `matrix(${[a, b, c, d, e + across, f + down]})`;
}

function hold(piece, places, duration = 0) {
  for (const running of piece.getAnimations()) running.cancel();
  const transform = places.map((place) => transformAt(piece, place));
  return piece.animate({ transform }, { id: HELD, duration, fill: "both", easing: "ease-out" });
}

/**
 * A claim for `watchPointer`. `send` gets `drag:<name>:<row>,<column>`, and `settled()` resolves
 * once the board shows the answer. A press that goes nowhere calls `tap()`.
 */
export function dragPiece(holder, piece, start, { send, settled, tap }) {
  const origin = setDown.get(piece)?.place ?? placeOf(piece);
  const grip = boardPoint(holder, start);
  let [place, seen, hasMoved] = [origin, origin, false];

  function move(pointer) {
    hasMoved ||= between(pointer, start) > SLIP_PX;
    if (!hasMoved) return;
    const { x, y } = boardPoint(holder, pointer);
    const aim = [origin[0] + (y - grip.y) / CELL, origin[1] + (x - grip.x) / CELL];
    [place, seen] = slide(piece, place, aim);
    setDown.set(piece, { place: origin });
    piece.classList.add("lifted");
    hold(piece, [seen, seen]);
  }

  async function settle(last) {
    const resting = { place: last };
    setDown.set(piece, resting);
    piece.classList.remove("lifted");
    const held = hold(piece, [seen, last], calm.matches ? 0 : SETTLE_MS);
    if (String(last) !== String(origin)) send(`drag:${piece.dataset.drag}:${last}`);
    await settled();
    await held.finished.catch(() => {});
    held.cancel();
    if (setDown.get(piece) === resting) setDown.delete(piece);
  }

  function end(pointer) {
    move(pointer);
    if (!hasMoved) return tap();
    const nudged = seen.map((value, axis) => {
      const gap = value - origin[axis];
      return origin[axis] + (Math.abs(gap) > NUDGE ? Math.sign(gap) : 0);
    });
    settle("reach" in piece.dataset && String(place) === String(origin) ? nudged : place);
  }
  return { move, end, cancel: () => hasMoved && settle(origin) };
}
