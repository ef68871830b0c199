// Starts the engine behind a page that is already in play. `<html data-engine>` says who answers.
import { answerWith } from "../page/request.js";
import { answer, isInCharge, mover, warmUp } from "./answering.js";
import { crashedLately, forgetCrash, watchingForCrash } from "./crashes.js";
import { holdRelease, keepRelease } from "./installing.js";
import { navigateInPlace, showEntry } from "./navigation.js";

function sayWhoAnswers() {
  document.documentElement.dataset.engine = isInCharge() ? "local" : "server";
}

async function warmUpFor(url) {
  if (!mover.isReady) return;
  const warming = warmUp(url).catch(() => {});
  sayWhoAnswers();
  await warming;
  sayWhoAnswers();
}

function giveUp() {
  document.getElementById("shell").classList.add("failed");
  document.body.inert = false;
}

/**
 * The shell is the page that stands in for any other when there is no network.
 * Resolves to how offline play stands, as templates/parts/offline_state.html names it.
 */
export async function takeOver(isShell) {
  if (!isShell && crashedLately()) {
    addEventListener("popstate", () => location.reload());
    document.getElementById("try-offline")?.addEventListener("click", forgetCrash);
    return "crashed";
  }
  holdRelease();
  answerWith(answer);
  navigateInPlace(warmUpFor);
  const started = await watchingForCrash(() => mover.start()).catch(() => null);
  if (isShell) await showEntry(giveUp);
  else await warmUpFor(location.href);
  sayWhoAnswers();
  return started ? keepRelease(started.assets).catch(() => "unkept") : "failed";
}
