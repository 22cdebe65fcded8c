// Progress, a way out and failure, shown where the answer was going to appear.
import { all, on, one } from "../../dom.js";
import { touchedControl } from "./screen.js";

const PATIENCE_MS = 600;

/**
 * @typedef {import("../../live.js").Reply | null} Outcome
 * @typedef {(onProgress: (share: number) => void) => Promise<Outcome>} Task
 * @typedef {(task: Task, again: () => void) => Promise<Outcome>} Work
 */

/**
 * @param {HTMLElement} root
 * @param {() => void} stop
 * @returns {Work}
 */
export function longWork(root, stop) {
  const box = one(root, ".work");
  /** @type {HTMLProgressElement} */
  const bar = one(box, "progress");
  let pending = 0;
  let patience = 0;
  let tryAgain = () => {};

  /** @param {"" | "long" | "cancelled" | "broken"} shown */
  function show(shown) {
    root.dataset.work = shown;
    for (const part of ["long", "cancelled", "broken"])
      one(box, `.${part}`).hidden = part !== shown;
  }

  function moveBesideControl() {
    const part = touchedControl()?.closest(".rest > :not([hidden])");
    const [place] = [...(part ? all(part, ".notices") : []), one(root, ".notices")];
    if (box.parentElement !== place) place.append(box);
  }

  on(box, "click", ".cancel", () => {
    stop();
    if ("waiting" in root.dataset) show("cancelled");
  });
  on(box, "click", ".again", () => tryAgain());

  return async (task, again) => {
    tryAgain = again;
    moveBesideControl();
    bar.removeAttribute("value");
    if (!pending++) {
      show("");
      patience = setTimeout(show, PATIENCE_MS, "long");
    }
    try {
      return await task((share) => {
        // A full bar would promise too much: what follows the last step reports no progress.
        if (share < 1) bar.value = share;
        else bar.removeAttribute("value");
      });
    } catch (error) {
      console.error(error);
      show("broken");
      return null;
    } finally {
      if (!--pending) {
        clearTimeout(patience);
        if (root.dataset.work === "long") show("");
      }
    }
  };
}
