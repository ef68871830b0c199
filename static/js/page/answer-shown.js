// On a page that shows a puzzle's answer, however the player came to it.

import { openRecord } from "../record/players.js";
import { onOpen } from "./lifetime.js";
import { byId } from "./page.js";

onOpen(import.meta.url, () => openRecord().noteHelp(byId("answer-shown").dataset));
