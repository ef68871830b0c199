// Quiet sound and vibration for a game's turns, with their switch.
import { byId } from "../page/page.js";
import { forGood } from "../page/storage.js";

const VOLUME = 0.05;
// Notes in hertz, the seconds that each rings, and a pattern of vibration in milliseconds.
const CUES = {
  move: [[392], 0.06, 6],
  back: [[294], 0.06, 6],
  refused: [[147], 0.12, [20, 40, 20]],
  solved: [[392, 494, 587, 784], 0.35, [15, 60, 15, 60, 40]],
};

let audio;

function cue([notes, seconds, pattern]) {
  navigator.vibrate?.(pattern);
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  notes.forEach((frequency, index) => {
    const time = audio.currentTime + 0.09 * index;
    const [tone, level] = [
      new OscillatorNode(audio, { frequency }),
      new GainNode(audio, { gain: 0 }),
    ];
    level.gain.setValueAtTime(0, time).linearRampToValueAtTime(VOLUME, time + 0.004);
    level.gain.exponentialRampToValueAtTime(VOLUME / 100, time + seconds);
    tone.connect(level).connect(audio.destination);
    tone.start(time);
    tone.stop(time + seconds);
  });
}

export function addFeel(game) {
  const toggle = byId("sound");
  let before = Number(byId("record").dataset.length);
  toggle.checked = forGood.get("sound") ?? true;
  toggle.addEventListener("change", () => {
    forGood.set("sound", toggle.checked);
    if (toggle.checked) cue(CUES.move);
  });
  game.addEventListener("turn", ({ detail }) => {
    const change = detail.length - before;
    before = Number(detail.length);
    const forward = "solved" in detail ? "solved" : "move";
    const moved = change < 0 ? "back" : (change > 0 || detail.movedBy) && forward;
    const name = "refused" in detail ? "refused" : moved;
    // Browsers allow neither before the player has touched the page.
    const mayCue = toggle.checked && navigator.userActivation?.hasBeenActive;
    // After the board is painted, since the first sound takes a moment to set up.
    if (name && mayCue) requestAnimationFrame(() => setTimeout(cue, 0, CUES[name]));
  });
}
