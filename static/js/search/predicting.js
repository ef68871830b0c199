// Predict: the student says which state leaves the frontier next.
import { byId, on } from "../page/page.js";
import { phrase, sentences } from "../page/words.js";

export function enablePredicting(advance) {
  let [right, asked] = [0, 0];
  on("change", "#predict", ({ checked }) => {
    byId("search").classList.toggle("predicting", checked);
    byId("predicted").textContent = "";
    [right, asked] = [0, 0];
  });
  on("click", "[data-guess]:not([aria-disabled])", (guess) => {
    const question = guess.closest(".guessing");
    const isRight = guess.dataset.guess === "right";
    if (!question.querySelector("[aria-disabled]")) [right, asked] = [right + isRight, asked + 1];
    for (const one of isRight ? question.querySelectorAll("[data-guess]") : [guess]) {
      one.ariaDisabled = "true";
    }
    byId("predicted").classList.toggle("missed", !isRight);
    byId("predicted").textContent = isRight
      ? phrase("Yes. {right} of {asked} at the first try.", { right, asked })
      : sentences(phrase("Not that one."), question.dataset.rule);
    if (!isRight) return;
    byId("predict").focus({ preventScroll: true });
    advance();
  });
}
