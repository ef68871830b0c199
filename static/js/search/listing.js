// The search's code, with the line lit that it is at. An expansion is a few beats, each one line.
import { after } from "../page/lifetime.js";
import { byId, calm, on } from "../page/page.js";
import { forGood } from "../page/storage.js";

const BEAT_MS = 450;

const beats = () => [...(byId("beats")?.children ?? [])];

export class Listing {
  #at = 0;
  #timer = null;
  #isByHand = false;

  /** `advance()` goes to the next expansion, and returns false if there is none. */
  constructor(advance) {
    const language = byId("code-language");
    language.value = forGood.get("code-language") ?? language.value;
    on("change", "#code-language", () => {
      forGood.set("code-language", language.value);
      this.#light(this.#at);
    });
    on("click", "#next-line", () => {
      clearTimeout(this.#timer);
      if (this.#isByHand) return;
      if (this.#at + 1 < beats().length) this.#light(this.#at + 1);
      else this.#isByHand = advance();
    });
  }

  /** A new expansion is on show. Its beats are spread over at most `ms`. */
  begin(ms) {
    clearTimeout(this.#timer);
    const last = beats().length - 1;
    const pause = Math.min(BEAT_MS, ms / (last + 1));
    const run = (at) => {
      this.#light(at);
      if (at < last) this.#timer = after(pause, () => run(at + 1));
    };
    if (this.#isByHand) this.#light(0);
    else run(calm.matches || pause < 30 ? last : 0);
    this.#isByHand = false;
  }

  #light(at) {
    this.#at = at;
    const all = beats();
    const wanted = `${byId("algorithm").selectedOptions[0].dataset.code}.${byId("code-language").value}`;
    for (const code of document.querySelectorAll("[data-listing]")) {
      code.hidden = code.dataset.listing !== wanted;
      for (const line of code.children) {
        const isLit = line.dataset.marks.split(" ").includes(all[at]?.dataset.mark);
        line.ariaCurrent = isLit ? "step" : null;
      }
    }
    byId("beat").textContent = all[at]?.textContent ?? "";
    const toCome = all.slice(at + 1).map(({ dataset }) => dataset.adds);
    for (const node of document.querySelectorAll("[data-arrival]")) {
      node.classList.toggle("to-come", toCome.includes(node.dataset.arrival));
    }
  }
}
