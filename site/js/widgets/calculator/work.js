// Progress and a way out, for work that takes more than a moment.
import { on, one } from "../../dom.js";

const PATIENCE_MS = 600;

/**
 * @typedef {import("../../live.js").Reply | null} Outcome
 * @typedef {(task: (onProgress: (share: number) => void) => Promise<Outcome>) => Promise<Outcome>} Work
 */

/**
 * @param {HTMLElement} root
 * @param {{stop: () => void, again: () => void}} actions
 * @returns {Work}
 */
export function longWork(root, { stop, again }) {
  const bar = /** @type {HTMLProgressElement} */ (one(root, ".work progress"));
  let pending = 0;
  let patience = 0;

  /** @param {"" | "long" | "cancelled" | "broken"} shown */
  function show(shown) {
    root.dataset.work = shown;
    for (const part of ["long", "cancelled", "broken"])
      one(root, `.work .${part}`).hidden = part !== shown;
  }

  on(root, "click", ".cancel", () => {
    stop();
    if ("waiting" in root.dataset) show("cancelled");
  });
  on(root, "click", ".again", again);

  return async (task) => {
    if (!pending++) {
      show("");
      bar.removeAttribute("value");
      patience = setTimeout(show, PATIENCE_MS, "long");
    }
    try {
      return await task((share) => {
        bar.value = share;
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
