// The answer stays covered until the reader has bet, or the text beside it has told it.
import { all, on, one } from "../dom.js";
import { readState, writeState } from "../state.js";
import { onChange } from "./lookup.js";

for (const bet of all(document, ".bet")) {
  const { prefix } = bet.dataset;
  const revealed = `${prefix}revealed`;

  /** @param {boolean} placed @param {string} next What takes the focus from the hidden button. */
  const turn = (placed, next) => {
    bet.classList.toggle("placed", placed);
    bet.classList.remove("told");
    writeState({ [revealed]: placed ? "1" : "" });
    one(bet, next).focus();
  };

  bet.classList.toggle("placed", !!readState()[revealed]);
  on(bet, "click", "[data-place]", () => turn(true, ".outcome"));
  on(bet, "click", "[data-again]", () => turn(false, ".until-bet input"));
  onChange(`${prefix}told`, (told) => bet.classList.toggle("told", told === "1"));
  // Everything below the screen counts as in view, so that a jump past the question is seen too.
  const watcher = new IntersectionObserver(
    (changes) => bet.classList.toggle("skipped", !changes.at(-1)?.isIntersecting),
    { rootMargin: "0px 0px 100000px" },
  );
  watcher.observe(one(bet, ".ask"));
  on(bet.closest(".scene") ?? bet, "click", ".control", () => bet.classList.add("told"));
}
