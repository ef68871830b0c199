// The keyboard in a game. Arrows go to the server as gestures, unless the board has controls
// marked `data-arrows`: then they move the focus among those, or send what the one in focus has for
// that direction. With Shift they always move the focus.

import { listen } from "../page/lifetime.js";
import { isTyping } from "../page/page.js";

const ARROWS = {
  ArrowUp: ["up", 0, -1],
  ArrowDown: ["down", 0, 1],
  ArrowLeft: ["left", -1, 0],
  ArrowRight: ["right", 1, 0],
};

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The nearest control that way or, with none there, the next or previous in order. */
function neighbour(controls, current, across, down) {
  const [x, y] = centre(current);
  const cost = (control) => {
    const [dx, dy] = centre(control).map((value, axis) => value - [x, y][axis]);
    const ahead = dx * across + dy * down;
    return ahead > 1 ? ahead + 2 * Math.abs(dx * down + dy * across) : Infinity;
  };
  const nearest = controls.reduce((best, control) => (cost(control) < cost(best) ? control : best));
  if (cost(nearest) < Infinity) return nearest;
  return controls.at((controls.indexOf(current) + across + down) % controls.length);
}

function arrow(game, [name, across, down], play, isShifted) {
  const controls = [...game.querySelectorAll("[data-arrows]")];
  if (!controls.length) return play(`key:${name}`);
  const focused = controls.find((control) => control === document.activeElement);
  const current = focused ?? game.querySelector(".marked[data-arrows]") ?? controls[0];
  const input = !isShifted && current.dataset[name];
  const moveOn = !input && (focused || (!isShifted && "up" in current.dataset));
  (moveOn ? neighbour(controls, current, across, down) : current).focus({ focusVisible: true });
  if (input) play(input);
}

/** "undo" or "redo", for their usual keys. */
export function historyKey(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  return { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
}

function shortcut(game, event) {
  if (event.ctrlKey || event.metaKey) return historyKey(event);
  const key = event.key.toLowerCase();
  const control = game.querySelector(`[data-key~="${CSS.escape(key)}"]`);
  return control?.dataset.input;
}

export function watchKeys(game, play) {
  listen(document, "keydown", (event) => {
    if (event.altKey || isTyping(event)) return;
    const input = shortcut(game, event);
    const pressed = !event.ctrlKey && !event.metaKey && ARROWS[event.key];
    if (!input && !pressed) return;
    event.preventDefault();
    if (input) play(input);
    else arrow(game, pressed, play, event.shiftKey);
  });
}
