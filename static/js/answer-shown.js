// On a page that shows a puzzle's answer, however the player came to it.

import { noteHelp } from "./help.js";
import { onOpen } from "./lifetime.js";
import { byId } from "./page.js";

onOpen(import.meta.url, () => noteHelp(byId("answer-shown").dataset));
