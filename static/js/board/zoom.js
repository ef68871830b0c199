// Zoom and pan for boards with `data-focus`. The view survives swaps and follows the focus.
import { CELL, on } from "../page/page.js";

const COMFORTABLE_CELL_PX = 20;
const CLOSEST_CELL_PX = 70;
const CRISP_CELL_PX = 6;
const MARGIN_PX = 8; // around the whole board, for the markers in its corners

const numbers = (text) => text.split(" ").map(Number);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Zoom {
  #centre = [0, 0];
  #scale = 0; // pixels to an SVG unit
  #box = null;
  #focus = null;

  constructor(holder, { closeUp = false } = {}) {
    this.holder = holder;
    this.closeUp = closeUp;
    new MutationObserver(() => this.#follow()).observe(holder, {
      subtree: true,
      childList: true,
      attributeFilter: ["viewBox", "data-focus", "data-box"],
    });
    new ResizeObserver(() => this.#follow()).observe(holder);
    holder.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    on("click", "[data-zoom]", (button) => {
      if (Number(button.dataset.zoom) > 1 && this.#scale <= this.#wholeScale) {
        this.#centre = numbers(this.#focus);
      }
      this.by(Number(button.dataset.zoom));
    });
    this.#follow();
  }

  get active() {
    return this.#svg !== null;
  }

  get #svg() {
    return this.holder.querySelector("svg[data-focus]");
  }

  get #size() {
    return [this.holder.clientWidth || 1, this.holder.clientHeight || 1];
  }

  get #wholeScale() {
    const [, , width, height] = numbers(this.#box);
    const [across, down] = this.#size.map((pixels) => Math.max(1, pixels - 2 * MARGIN_PX));
    return Math.min(across / width, down / height);
  }

  /** Zoom by a factor, keeping the point under the pointer where it is. */
  by(factor, pointer = null) {
    const before = this.#scale;
    this.#scale = Math.max(this.#wholeScale, Math.min(before * factor, CLOSEST_CELL_PX / CELL));
    if (pointer) {
      const { x, y, width, height } = this.holder.getBoundingClientRect();
      const offset = [pointer.x - x - width / 2, pointer.y - y - height / 2];
      const shift = 1 / before - 1 / this.#scale;
      this.#centre = this.#centre.map((value, axis) => value + offset[axis] * shift);
    }
    this.#show();
  }

  pan(...pixels) {
    this.#centre = this.#centre.map((value, axis) => value - pixels[axis] / this.#scale);
    this.#show();
  }

  #wheel(event) {
    if (!this.active) return;
    event.preventDefault();
    this.by(2 ** -clamp(event.deltaY / 200, -1, 1), { x: event.clientX, y: event.clientY });
  }

  #follow() {
    if (!this.active) return;
    const { box, focus } = this.#svg.dataset;
    if (box !== this.#box) {
      this.#box = box;
      this.#scale = this.closeUp ? COMFORTABLE_CELL_PX / CELL : 0;
      this.#centre = numbers(focus);
    }
    this.#scale = Math.max(this.#scale, this.#wholeScale);
    if (focus !== this.#focus) {
      this.#focus = focus;
      this.#centre = numbers(focus).map((value, axis) => {
        const slack = (0.25 * this.#size[axis]) / this.#scale;
        return clamp(this.#centre[axis], value - slack, value + slack);
      });
    }
    this.#show();
  }

  #show() {
    const box = numbers(this.#box);
    const span = this.#size.map((pixels) => pixels / this.#scale);
    this.#centre = this.#centre.map((value, axis) => {
      const half = Math.min(span[axis], box[axis + 2]) / 2;
      return clamp(value, box[axis] + half, box[axis] + box[axis + 2] - half);
    });
    const corner = this.#centre.map((value, axis) => value - span[axis] / 2);
    const view = [...corner, ...span].map((value) => value.toFixed(2)).join(" ");
    if (this.#svg.getAttribute("viewBox") !== view) this.#svg.setAttribute("viewBox", view);
    this.holder.classList.toggle("far", this.#scale * CELL < CRISP_CELL_PX);
    // Lets markers stay visible however far out the view is.
    this.holder.style.setProperty("--pixel", 1 / this.#scale);
  }
}
