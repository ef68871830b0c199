// The "one moment" page tries again by itself.

import { after, onOpen } from "./lifetime.js";
import { byId } from "./page.js";

onOpen(import.meta.url, () => {
  after(1000 * Number(byId("retry").dataset.seconds), () => location.reload());
});
