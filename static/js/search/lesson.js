// A lesson: its search follows the puzzle as the reader edits it.
import { setQuery } from "../page/address.js";
import { onOpen } from "../page/lifetime.js";
import { byId, on } from "../page/page.js";
import { openSearch, searchAnother } from "./search.js";

onOpen(import.meta.url, () => {
  const box = byId("lesson-puzzle");
  openSearch();
  on("htmx:after:swap", "#lesson-puzzle", ({ value, dataset, maxLength }) => {
    setQuery({ puzzle: value === dataset.usual ? "" : value.slice(0, maxLength) });
    if (!byId("remark").matches(".refused")) searchAnother();
  });
  on("click", "#usual-puzzle", () => {
    box.value = box.dataset.usual;
    box.dispatchEvent(new Event("input"));
  });
});
