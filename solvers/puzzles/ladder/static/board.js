// Gathers letters on the ladder's empty rung and sends them. The server judges the word.

import { listen, onOpen } from "../page/lifetime.js";
import { byId, isTyping, on } from "../page/page.js";

const field = () => byId("next-word");
const current = () => [...(byId("ladder-input")?.dataset.word ?? "")];

let typed; // the start of a whole word
let place; // or else, the one letter to change
let sent; // what went last, shown until the ladder moves on
let board, rung, justTyped;

function draw() {
  const word = current();
  const kept = place === null ? null : word.with(place, "");
  const showsSent = sent && !typed.length && !kept;
  const letters = showsSent ? sent.letters : (kept ?? typed);
  const open = place ?? (typed.length || null);
  board.querySelectorAll(".ladder-slot").forEach((slot, index) => {
    const struck = sent?.refused && (showsSent || (index === place && sent.place === place));
    const letter = (struck ? sent.letters : letters)[index] ?? "";
    slot.querySelector("text").textContent = letter.toUpperCase();
    slot.classList.toggle("kept", Boolean(kept));
    slot.classList.toggle("open", index === open);
    slot.classList.toggle("refused", Boolean(struck));
  });
  for (const tile of board.querySelectorAll("[data-place]")) {
    tile.classList.toggle("picked", Number(tile.dataset.place) === place);
    tile.ariaPressed = Number(tile.dataset.place) === place;
  }
  for (const chip of document.querySelectorAll("[data-offered]")) {
    const fits = [...chip.dataset.offered].every((one, at) => (letters[at] || one) === one);
    const begun = (kept || typed.length > 0) && chip.dataset.offered !== rung;
    chip.classList.toggle("fitting", Boolean(begun && fits));
  }
}

function begin(letters = [], at = null) {
  [typed, place, sent] = [letters, at, null];
  draw();
}

function send(input, letters) {
  [sent, typed, place] = [{ letters, place }, [], null];
  byId("ladder-send").dataset.input = input;
  byId("ladder-send").click();
  draw();
}

function write(letter) {
  const letters = [...typed, letter];
  if (place !== null) send(`letter:${place}:${letter}`, current().with(place, letter));
  else if (letters.length >= current().length) send(`text:${letters.join("")}`, letters);
  else begin(letters);
}

// A refused word is still on show, so Backspace takes one letter from it.
const erase = () =>
  begin((typed.length || sent?.place !== null ? typed : sent.letters).slice(0, -1));
const choose = (tile) => begin([], Number(tile.dataset.place));

function touch(event) {
  const cell = event.target.closest("[data-place], .ladder-slot");
  if (!cell) return;
  event.stopPropagation(); // choosing a letter is no move, so the server need not hear of it
  const at = [...cell.parentNode.children].indexOf(cell);
  begin([], at === place ? null : at);
}

function key(event) {
  if (!field() || isTyping(event) || event.ctrlKey || event.metaKey) return;
  const tile = event.target.closest?.("[data-place]");
  const isLetter = /^\p{L}$/u.test(event.key);
  // A full word goes by itself, so an Enter or a Space from habit must not press whatever has the focus.
  const habit = ["Enter", " "].includes(event.key) && justTyped;
  justTyped = isLetter || habit;
  if (isLetter && event.target.matches("button, a")) event.target.blur();
  if (isLetter && !event.altKey) write(event.key.toLowerCase());
  else if (event.key === "Backspace") erase();
  else if (event.key === "Escape") begin();
  else if (event.key === "Enter" && typed.length) send(`text:${typed.join("")}`, typed);
  else if (tile && !habit && ["Enter", " "].includes(event.key)) choose(tile);
  else if (!habit && !(event.key === " " && typed.length)) return;
  event.preventDefault();
}

function turn({ detail }) {
  const word = current().join("");
  if (word !== rung) [rung, sent] = [word, null];
  if (sent && "refused" in detail && !sent.refused) {
    sent.refused = true;
    // Keep the same letter open, so that another can be tried with one tap.
    if (!typed.length) place ??= sent.place;
  }
  if (!field()) [typed, place] = [[], null];
  draw();
}

function open() {
  if (!byId("game")) return;
  [board, rung, justTyped] = [byId("board"), current().join(""), false];
  [typed, place, sent] = [[], null, null];
  listen(document, "keydown", key);
  listen(document, "turn", turn);
  board.addEventListener("pointerdown", touch, true);
  board.addEventListener("click", (event) => event.detail === 0 && touch(event)); // screen readers
  // Safari gives buttons no focus, so the field would fold away before its button was pressed.
  on("mousedown", ".ladder-typing button", (_, event) => event.preventDefault());
  on("keyup", "[data-place]", (tile, event) => event.key.startsWith("Arrow") && choose(tile));
  on("click", "[data-letter]", (button) => write(button.dataset.letter));
  on("click", "[data-erase]", erase);
  on("click", "[data-input]:not(#ladder-send)", () => begin());
  on("input", "#next-word", (input) => begin([...input.value.trim().toLowerCase()]));
  // On the window, so that the game has read the field first.
  listen(window, "submit", (event) => {
    if (!event.target.contains(field())) return;
    [sent, typed, place] = [{ letters: typed, place: null }, [], null];
    field().value = "";
  });
}

onOpen(import.meta.url, open);
