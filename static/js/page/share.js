// The share dialog.
import { byId, closeOnBackdrop, copy, on } from "./page.js";
import { fire } from "./request.js";
import { phrase } from "./words.js";

/** `describe()` resolves to the form values that say where the player is. */
export function enableSharing(describe) {
  const dialog = byId("share");
  const say = (text) => {
    byId("share-said").textContent = text;
  };
  let latest = 0;
  let loaded = Promise.resolve();

  async function load(what) {
    const mine = ++latest;
    say("");
    dialog.ariaBusy = true;
    const arrived = await fire(byId("share-body"), { ...(await describe()), what });
    if (mine !== latest) return;
    dialog.ariaBusy = false;
    for (const choice of dialog.querySelectorAll("[name=what]")) {
      choice.checked = choice.defaultChecked;
    }
    if (!arrived) return;
    byId("share-native").hidden = !navigator.share;
    if (!dialog.open) dialog.showModal();
  }

  /** The link that was chosen last, which may still be on its way. */
  async function chosenLink() {
    const wanted = dialog.querySelector("[name=what]:checked")?.value;
    await loaded;
    if (wanted !== dialog.querySelector("[name=what]:checked")?.value) throw new Error("No link.");
    return byId("share-link");
  }

  on("click", "[data-share]", (button) => load(button.dataset.share));
  on("change", "#share [name=what]", ({ value }) => {
    loaded = load(value);
  });
  on("click", "#share-close", () => dialog.close());
  on("click", "#share-link", (link) => link.select());
  on("click", "#share-copy", async () => {
    say(
      (await copy(chosenLink().then(({ value }) => value)).catch(() => false))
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
  on("click", "#share-native", async () => {
    const { value, dataset } = await chosenLink().catch(() => ({}));
    if (!value) return;
    // It rejects when the player closes the sheet, which needs no message.
    navigator.share({ title: document.title, text: dataset.text, url: value }).catch(() => {});
  });
  closeOnBackdrop(dialog);
}
