// The "one moment" page tries again by itself.
import { byId } from "./page.js";

setTimeout(() => location.reload(), 1000 * Number(byId("retry").dataset.seconds));
