// The share dialog.
import { byId, closeOnBackdrop, copy, on } from "./page.js";
import { insist } from "./request.js";
import { phrase } from "./words.js";

/** `describe()` resolves to the form values that say where the player is. */
export function enableSharing(describe) {
  const dialog = byId("share");
  const say = (text) => {
    byId("share-said").textContent = text;
  };
  let loading = null;

  async function load(what) {
    loading?.abort();
    loading = new AbortController();
    say("");
    const options = { target: "#share-body", signal: loading.signal };
    if (!(await insist(dialog.dataset.url, { ...(await describe()), what }, options))) return;
    byId("share-native").hidden = !navigator.share;
    for (const choice of dialog.querySelectorAll("[name=what]")) {
      choice.checked = choice.defaultChecked;
    }
    if (!dialog.open) dialog.showModal();
  }

  on("click", "[data-share]", (button) => load(button.dataset.share));
  on("change", "#share [name=what]", (choice) => load(choice.value));
  on("click", "#share-close", () => dialog.close());
  on("click", "#share-link", (link) => link.select());
  on("click", "#share-copy", async () => {
    say(
      (await copy(byId("share-link").value))
        ? phrase("Link copied.")
        : phrase("Select the link to copy it."),
    );
  });
  on("click", "#share-frame", async ({ dataset }) => {
    say(
      (await copy(dataset.code))
        ? phrase("Code copied.")
        : phrase("This browser would not copy it."),
    );
  });
  on("click", "#share-native", () => {
    const { value, dataset } = byId("share-link");
    // It rejects when the player closes the sheet, which needs no message.
    navigator.share({ title: document.title, text: dataset.text, url: value }).catch(() => {});
  });
  closeOnBackdrop(dialog);
}
