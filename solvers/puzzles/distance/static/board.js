// The waves: each distance's cells appear in turn, spreading out from the sources.
// Also the cover, for those who would rather judge the distances by eye, and copying them.

import { listen, onOpen } from "../page/lifetime.js";
import { byId, calm, copyAndSay, notice, on } from "../page/page.js";
import { askApi } from "../page/request.js";
import { thisTab } from "../page/storage.js";
import { phrase, sentences } from "../page/words.js";

const LONGEST_MS = 1600;
const ARRIVE = { opacity: [0, 1] };
const RIPPLE = { opacity: [1, 0.45, 1] };

function spread(frames, gap) {
  const waves = [...document.querySelectorAll("#board [data-wave]")].slice(1);
  const step = Math.min(gap, LONGEST_MS / waves.length);
  waves.forEach((wave, index) => {
    for (const old of wave.getAnimations()) old.cancel();
    wave.animate(frames, { delay: index * step, duration: 2.5 * gap, fill: "backwards" });
  });
}

const unasked = (frames, gap) => calm.matches || spread(frames, gap);

function open() {
  // The map stays covered from one puzzle to the next.
  byId("game")?.classList.toggle("heat-covered", Boolean(thisTab.get("heat-covered")));
  on("click", "#cover", () => {
    thisTab.set("heat-covered", byId("game").classList.toggle("heat-covered"));
  });
  on("click", "#copy-matrix", async () => {
    const { api, id } = (byId("game") ?? byId("solution")).dataset;
    const written = ({ distances }) => distances.map((row) => row.join(" ")).join("\n");
    try {
      await copyAndSay(askApi(api, { id }).then(written), phrase("Copied the distances."));
    } catch (failure) {
      notice(sentences(phrase("The distances were not copied."), failure.message), 6);
    }
  });
  on("click", "#b-spread", () => spread(ARRIVE, 220));
  listen(document, "draft", () => unasked(RIPPLE, 70));
  listen(document, "turn", ({ detail }) => "solved" in detail && unasked(RIPPLE, 110));
  if (byId("game") ?? byId("builder")) unasked(ARRIVE, 110);
}

onOpen(import.meta.url, open);
