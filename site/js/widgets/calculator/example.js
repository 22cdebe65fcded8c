// An example's numbers never pass for the reader's.
import { all, one } from "../../dom.js";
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

  // On a phone, more examples follow an example, and keep out of the way of one's own answer.
  const presets = one(root, ".rest > .presets");
  const next = one(root, stock.length ? ".rest > .answer" : ".rest > .kept");
  if (presets.nextElementSibling !== next) next.before(presets);
}
