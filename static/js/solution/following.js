// Follow: the board fills the screen and shows what to do next, for someone whose hands are busy.

import { address, setQuery } from "../page/address.js";
import { after, listen, onLeave } from "../page/lifetime.js";
import { byId, isTyping, noticeOnNextPage, on } from "../page/page.js";
import { language, phrase } from "../page/words.js";

const KEYS = {
  next: [" ", "Enter", "ArrowRight", "ArrowDown", "PageDown"],
  back: ["Backspace", "ArrowLeft", "ArrowUp", "PageUp"],
};
// What a full screen covers.
const COVERED = ".top, footer, #listing, .result, .onward, #player";

export class Following {
  isOn = false;
  #line = Promise.resolve();
  #timer;
  #wakeLock;
  #player;

  /** `player` has `jump(step)` and `redraw()`, which resolve when drawn, `settle()` and `place()`. */
  constructor(player) {
    this.#player = player;
    on("click", "#follow", () => this.#turn(true));
    on("click", "#unfollow", () => this.#turn(false));
    on("click", "#go-back", () => this.#move("back"));
    on("click", "#solution", (_, { target }) => {
      if (!target.closest("button, select, a, #board")) this.next();
    });
    on("click", "#speak", (button) => {
      button.ariaPressed = button.ariaPressed !== "true";
      this.#announce();
    });
    on("change", "#pace", () => this.#announce());
    byId("speak").hidden = !window.speechSynthesis;
    byId("hands").addEventListener("formdata", ({ formData }) => {
      for (const [name, value] of Object.entries(player.place())) formData.set(name, value);
      noticeOnNextPage(phrase("Set the board as it now stands, and press Solve."));
    });
    listen(window, "keydown", (event) => this.#press(event), { capture: true });
    listen(document, "visibilitychange", () => this.#keepAwake());
    new MutationObserver(() => this.#announce()).observe(byId("cue"), { childList: true });
    onLeave(() => this.#hush());
    if (address.searchParams.has("follow")) this.#turn(true);
  }

  next() {
    if (this.isOn) this.#move("next");
  }

  #turn(isOn) {
    this.isOn = isOn;
    this.#hush();
    setQuery({ follow: isOn ? "1" : "" });
    byId("solution").classList.toggle("following", isOn);
    for (const part of document.querySelectorAll(COVERED)) part.inert = isOn;
    byId(isOn ? "cue" : "follow").focus({ preventScroll: true });
    this.#keepAwake();
    this.#line = this.#player.redraw();
  }

  /** Quick taps all count, each from where the one before it led. */
  #move(way) {
    clearTimeout(this.#timer);
    if (way === "back") byId("pace").value = "0";
    this.#line = this.#line.then(() => {
      if (!byId("go")) return;
      this.#player.settle(); // a shorter way is no use to someone who has set out on this one
      return this.#player.jump(Number(byId("go").dataset[way]));
    });
  }

  #press(event) {
    if (!this.isOn || event.altKey || event.metaKey || event.ctrlKey || isTyping(event)) return;
    if (event.key === "Escape") return this.#turn(false);
    const way = Object.keys(KEYS).find((name) => KEYS[name].includes(event.key));
    const isForButton =
      event.target.matches("button:focus-visible") && /^( |Enter)$/.test(event.key);
    if (!way || isForButton) return;
    event.preventDefault();
    if (!event.repeat) this.#move(way);
  }

  /** The timer runs from the end of the words, so that none is cut short. */
  #announce() {
    clearTimeout(this.#timer);
    window.speechSynthesis?.cancel();
    const go = byId("go");
    if (!this.isOn || !go) return;
    const wait = () => {
      const seconds = Number(byId("pace").value);
      const isLast = Number(go.dataset.next) === this.#player.place().step;
      if (!seconds || isLast || !go.isConnected || document.hidden) return;
      clearTimeout(this.#timer);
      this.#timer = after(1000 * seconds, () => this.next());
    };
    if (byId("speak").ariaPressed !== "true") return wait();
    const words = new SpeechSynthesisUtterance(go.textContent.replace(/[(（]×(\d+)[)）]/, " $1"));
    speechSynthesis.speak(Object.assign(words, { lang: language, onend: wait, onerror: wait }));
  }

  /** A hidden page loses its lock, and must not run on unseen. */
  async #keepAwake() {
    this.#announce();
    if (!this.isOn || document.hidden) return;
    this.#wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
  }

  #hush() {
    clearTimeout(this.#timer);
    window.speechSynthesis?.cancel();
    this.#wakeLock?.release();
  }
}
