// On a page that shows a puzzle's answer, however the player came to it.
import { noteHelp } from "./help.js";
import { byId } from "./page.js";

noteHelp(byId("answer-shown").dataset);
