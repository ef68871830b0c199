// Files that a person brings, and what the front door hands on to a builder.
import { keepLarge, loadLarge } from "./database.js";
import { listen, whileOpen } from "./lifetime.js";
import { on } from "./page.js";

/** `take(file)` hears of each that is chosen, dropped or pasted. */
export function watchFiles(take) {
  on("change", "#file, #camera", (input) => {
    if (input.files.length) take(input.files[0]);
    input.value = "";
  });
  listen(document, "dragover", (event) => event.preventDefault());
  for (const type of ["drop", "paste"]) {
    listen(document, type, (event) => {
      const carried = event.dataTransfer ?? event.clipboardData;
      // Spreadsheets copy their cells as a picture too.
      if (!carried.files.length || (type === "paste" && carried.getData("text/plain"))) return;
      event.preventDefault();
      take(carried.files[0]);
    });
  }
}

/** `brought` is `{text}` or `{file}`. It is kept under the name of the visit that it came in. */
export const keepBrought = (visit, brought) => keepLarge("brought", { visit, ...brought });

export async function broughtIn(visit) {
  const brought = visit && (await whileOpen(loadLarge("brought")));
  return brought?.visit === visit ? brought : null;
}
