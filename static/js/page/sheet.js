import { onOpen } from "./lifetime.js";
import { on } from "./page.js";

onOpen(import.meta.url, () => on("click", "#print", () => print()));
