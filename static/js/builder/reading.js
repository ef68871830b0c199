// The builder's panel of guesses. A choice reads the same text or file again, with options.
//
// A reading is `{html, upload, options}`. The last two are set if its source is not in the text box.

import { keepLarge, loadLarge } from "../page/database.js";
import { listen, whileOpen } from "../page/lifetime.js";
import { byId, on } from "../page/page.js";
import { showCorners, watchCorners } from "./corners.js";
import { chooseTool } from "./fields.js";

const FILES_KEPT = 6;

/** `text` with these option lines in place of any that it has. An empty value only removes. */
function withOptions(text, options) {
  const old = new RegExp(`^[ \\t]*(${Object.keys(options).join("|")})[ \\t]*[=:].*\\n?`, "gim");
  const lines = Object.entries(options).filter(([, value]) => value);
  return lines.map(([name, value]) => `${name} = ${value}\n`).join("") + text.replace(old, "");
}

/** There is one start, so the old one takes the role that the new one had. */
function legendOptions(changed) {
  const roles = {};
  for (const { value, dataset } of byId("reading").querySelectorAll("[data-symbol]")) {
    roles[dataset.role] ??= "";
    const isReplaced = value === "start" && changed.value === value && dataset !== changed.dataset;
    const role = isReplaced ? changed.dataset.role : value;
    roles[role] = `${roles[role] ?? ""} ${dataset.symbol}`.trim();
  }
  return roles;
}

export class ReadingPanel {
  shown = null;
  #panel = byId("reading");
  #sources = []; // `{upload, file, photo}` of the last files read, so that Undo can go back to one

  constructor(push) {
    this.#watch(push);
    whileOpen(loadLarge("upload")).then((kept) => {
      this.#sources.push(...[kept ?? []].flat());
      this.#refresh();
    });
  }

  /** The reading that an upload made. Its file is kept, so that a choice still works after Reload. */
  ofUpload({ file, values }, html, photo) {
    const upload = `${Date.now()}`;
    this.#sources = [{ upload, file, photo }, ...this.#sources].slice(0, FILES_KEPT);
    keepLarge("upload", this.#sources);
    return { html, upload, options: values };
  }

  get #source() {
    return this.#sources.find(({ upload }) => upload === this.shown?.upload);
  }

  show(reading = null) {
    // The server escaped it. It is left alone if it can be, since it may hold the focus.
    if (reading?.html !== this.shown?.html) this.#panel.innerHTML = reading?.html ?? "";
    this.shown = reading;
    this.#panel.dataset.upload = reading?.upload ?? "";
    this.#refresh();
  }

  #refresh() {
    const isLost = Boolean(this.shown?.upload) && !this.#source;
    for (const control of this.#panel.querySelectorAll("[data-reread]")) control.disabled = isLost;
    const doubts = [...this.#panel.querySelectorAll("[data-doubted]")];
    const doubted = doubts.flatMap(({ dataset }) => dataset.doubted.split(" "));
    for (const piece of byId("board").querySelectorAll("[data-pick], [data-drag]")) {
      piece.classList.toggle("doubted", doubted.includes(piece.dataset.pick ?? piece.dataset.drag));
    }
  }

  #watch(push) {
    const reread = (options) => {
      if (!this.shown?.upload) {
        byId("text").value = withOptions(byId("text").value, options);
        return push({ action: "text", text: byId("text").value });
      }
      const given = Object.entries({ ...this.shown.options, ...options }).filter(([, one]) => one);
      push({ action: "upload", file: this.#source.file, values: Object.fromEntries(given) });
    };
    on("click", "button[data-reread]", ({ dataset }) =>
      dataset.reread
        ? reread(Object.fromEntries(new URLSearchParams(dataset.reread)))
        : showCorners(this.#source.photo),
    );
    on("change", "[data-symbol]", (select) => reread(legendOptions(select)));
    on("click", "[data-choose]", ({ dataset: { choose } }) => {
      const tool = choose.match(/^tool:(.*)/)?.[1];
      chooseTool(tool ?? "start");
      if (!tool) push({ action: choose, values: { tool: "start" } });
      byId("board").parentElement.scrollIntoView({ block: "nearest" });
    });
    watchCorners((corners) => reread({ corners }));
    listen(document, "htmx:after:swap", () => this.#refresh());
  }
}
