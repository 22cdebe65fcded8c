// An example's numbers never pass for the reader's.
import { all, on } from "../../dom.js";
import { sourceOf } from "./controls.js";

/**
 * @param {HTMLElement} root
 * @param {import("./controls.js").Control[]} numbers Those that the answer comes from.
 * @param {string} example Its name, and the kind of input on show.
 */
export function labelExample(root, numbers, example) {
  const stock = numbers.filter((control) => sourceOf(control) === "example");
  const notes = all(root, "[data-example]");
  const fitting = stock.length < numbers.length ? ["mixed"] : [example, "plain"];
  const shown = notes.find(({ dataset }) => fitting.includes(dataset.example ?? ""));
  for (const note of notes) note.hidden = !stock.length || note !== shown;
}

/** Typing replaces an example's number rather than adding to it. @param {HTMLElement} root */
export function selectExamples(root) {
  on(root, "focusin", "input[data-source=example]", (/** @type {HTMLInputElement} */ field) => {
    // After the tap has put the caret where it landed.
    setTimeout(() => field.matches(":focus[data-source=example]") && field.select());
  });
}
