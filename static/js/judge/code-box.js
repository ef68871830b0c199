// A text area for Python: numbered lines, and indenting by Tab and Enter.

const INDENT = "    ";

export class CodeBox {
  #tabLeaves = false;

  constructor(box, numbers) {
    Object.assign(this, { box, numbers });
    box.addEventListener("input", () => this.#number());
    box.addEventListener("scroll", () => this.#align());
    box.addEventListener("keydown", (event) => this.#indent(event));
    this.#number();
  }

  markLine(line) {
    for (const [index, number] of [...this.numbers.children].entries()) {
      number.classList.toggle("at-fault", index + 1 === line);
    }
    const number = this.numbers.children[line - 1];
    if (number) this.box.scrollTop = number.offsetTop - this.box.clientHeight / 2;
  }

  #number() {
    const lines = this.box.value.split("\n", 5000);
    const numbered = (_, index) =>
      Object.assign(document.createElement("div"), { textContent: index + 1 });
    if (lines.length !== this.numbers.children.length) {
      this.numbers.replaceChildren(...lines.map(numbered));
    }
    this.#align();
  }

  #align() {
    this.numbers.scrollTop = this.box.scrollTop;
  }

  #indent(event) {
    const { value, selectionStart, selectionEnd } = this.box;
    const before = value.slice(0, selectionStart).split("\n").at(-1);
    const isPlain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing);
    const takesTab = !this.#tabLeaves && selectionStart === selectionEnd;
    const unit = value.includes("\n\t") ? "\t" : INDENT;
    const typed = {
      Tab: takesTab && unit,
      Enter: `\n${before.match(/^[ \t]*/)}${before.trimEnd().endsWith(":") ? unit : ""}`,
    }[event.key];
    this.#tabLeaves = event.key === "Escape";
    // Unlike setting the value, this keeps the browser's own Undo.
    if (isPlain && typed && document.execCommand("insertText", false, typed)) {
      event.preventDefault();
    }
  }
}
