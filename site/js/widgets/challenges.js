// A challenge is solved when the reader lets go of the threshold on a row that Python says meets it.
import { all, on, one, say } from "../dom.js";

const root = one(document, "[data-widget=challenges]");

on(document, "change", "input.threshold", () => {
  // Moves made while reading about something else are no answer to a challenge.
  const { top, bottom } = root.getBoundingClientRect();
  if (bottom < 0 || top > innerHeight) return;
  for (const challenge of all(root, '[data-met="1"]:not(.solved)')) {
    const lesson = one(challenge, ".lesson");
    challenge.classList.add("solved");
    lesson.hidden = false;
    say(lesson.textContent);
  }
});
