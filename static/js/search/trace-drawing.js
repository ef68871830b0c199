// Paints a trace on a canvas: over the board, or as rows of levels.
import { CELL } from "../page/page.js";
import { commas } from "../page/words.js";

const LARGEST_DOT_PX = 24;

/** A cleared context in CSS pixels, and the page's colours. */
function prepare(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  // A canvas cannot resolve light-dark(), so the style sheet parks each colour in a property.
  const style = getComputedStyle(canvas);
  const colours = {
    sides: [style.borderTopColor, style.borderBottomColor],
    waiting: style.borderLeftColor,
    rim: style.borderRightColor,
    ink: style.color,
  };
  return { pen, width, height, colours, font: style.fontFamily };
}

function dot(pen, x, y, radius, fill, rim) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
  if (!rim) return;
  pen.lineWidth = Math.min(2, radius / 3);
  pen.strokeStyle = rim;
  pen.stroke();
}

export function drawOnBoard(canvas, trace, board) {
  const { pen, colours } = prepare(canvas);
  const toScreen = board.getScreenCTM();
  const corner = canvas.getBoundingClientRect();
  const size = toScreen.a * CELL * trace.block;
  const centre = (mark) => {
    const [row, column] = trace.places[mark >> 1];
    const x = toScreen.a * column * CELL + toScreen.e - corner.x;
    return [x, toScreen.d * row * CELL + toScreen.f - corner.y];
  };
  const marks = [...trace.marks].filter((mark) => trace.places[mark >> 1]);
  const side = size > 9 ? size * 0.72 : size;
  pen.globalAlpha = trace.finished && trace.ending ? 0.25 : 0.45;
  for (const mark of marks.filter((mark) => trace.visited[mark])) {
    const [x, y] = centre(mark);
    pen.fillStyle = colours.sides[mark & 1];
    pen.beginPath();
    pen.roundRect(x - side / 2, y - side / 2, side, side, size > 9 ? side / 5 : 0);
    pen.fill();
  }
  pen.globalAlpha = 1;
  for (const mark of marks.filter((mark) => trace.reached[mark] > trace.visited[mark])) {
    const rim = mark & 1 ? colours.sides[1] : colours.rim;
    dot(pen, ...centre(mark), Math.max(1.3, size * 0.2), colours.waiting, size > 9 && rim);
  }
  if (trace.latest !== null && !trace.finished && trace.places[trace.latest >> 1]) {
    dot(pen, ...centre(trace.latest), Math.max(4, size * 0.34), "transparent", colours.ink);
  }
}

/** The start's levels run down from the top, and the goal's run up from the bottom. */
export function drawLevels(canvas, trace, widest) {
  const { pen, width, height, colours, font } = prepare(canvas);
  const depths = [0, 0];
  for (const mark of trace.marks) {
    depths[mark & 1] = Math.max(depths[mark & 1], trace.places[mark >> 1] + 1);
  }
  const rows = depths[0] + depths[1];
  const pitch = Math.min((height - 12) / rows, 40);
  const textSize = Math.min(13, Math.max(9, pitch - 2));
  const labelEvery = Math.ceil(textSize / pitch);
  const room = width - 7.5 * textSize;
  const middle = 2.9 * textSize + room / 2;
  const gap = Math.min(pitch * 0.9, LARGEST_DOT_PX * 1.25, room / widest);
  pen.font = `700 ${textSize}px ${font}`;
  pen.textBaseline = "middle";
  for (const mark of trace.marks) {
    const [level, all, done] = [trace.places[mark >> 1], trace.reached[mark], trace.visited[mark]];
    const row = mark & 1 ? rows - 1 - level : level;
    const y = height / 2 + (row + 0.5 - rows / 2) * pitch;
    if (level % labelEvery === 0) {
      pen.fillStyle = colours.ink;
      pen.textAlign = "right";
      pen.globalAlpha = all ? 1 : 0.35;
      pen.fillText(level === trace.deepest ? `${level}+` : level, 2.4 * textSize, y);
      if (all) pen.fillText(commas(all), width - 8, y);
      pen.globalAlpha = 1;
    }
    if (gap >= 5 && all <= widest) {
      for (let index = 0; index < all; index++) {
        const x = middle + (index + 0.5 - all / 2) * gap;
        if (index < done) dot(pen, x, y, gap * 0.4, colours.sides[mark & 1]);
        else dot(pen, x, y, gap * 0.36, colours.waiting, colours.rim);
      }
    } else if (all) {
      // Square roots keep the first levels visible beside ones a thousand times as wide.
      const length = Math.max(3, room * Math.sqrt(Math.min(1, all / widest)));
      const [left, thick] = [middle - length / 2, Math.max(1, pitch * 0.72)];
      pen.fillStyle = colours.waiting;
      pen.fillRect(left, y - thick / 4, length, thick / 2);
      pen.fillStyle = colours.sides[mark & 1];
      pen.fillRect(left, y - thick / 2, (length * done) / all, thick);
    }
  }
}
