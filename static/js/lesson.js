// A lesson: its search follows the puzzle as the reader edits it.
import { setQuery } from "./address.js";
import { whenTypingPauses } from "./following-text.js";
import { onOpen, whileOpen } from "./lifetime.js";
import { byId, on } from "./page.js";
import { inWords, post } from "./request.js";
import { openSearch, searchAnother } from "./search.js";

async function follow() {
  const { value: puzzle, dataset, maxLength } = byId("lesson-puzzle");
  setQuery({ puzzle: puzzle === dataset.usual ? "" : puzzle.slice(0, maxLength) });
  try {
    const another = await whileOpen((await post(dataset.url, { puzzle })).json());
    Object.assign(byId("remark"), { textContent: another.remark, className: "" });
    byId("to-builder").href = another.builderUrl;
    searchAnother(another);
  } catch (error) {
    Object.assign(byId("remark"), { textContent: inWords(error), className: "refused" });
  }
}

onOpen(import.meta.url, () => {
  openSearch();
  const changed = whenTypingPauses(follow);
  on("input", "#lesson-puzzle", changed);
  on("click", "#usual-puzzle", () => {
    byId("lesson-puzzle").value = byId("lesson-puzzle").dataset.usual;
    changed();
  });
});
