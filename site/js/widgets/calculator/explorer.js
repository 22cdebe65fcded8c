// The threshold slider for a file's scores. It looks up the thresholds that Python listed.
import { one } from "../../dom.js";

/** @type {string[]} */
let thresholds = [];
/** The slider moved while Python was busy. Asking at once would drop every answer of a drag. */
let movedOn = false;

/** @param {HTMLElement} root @returns {{slider: HTMLInputElement, field: HTMLInputElement}} */
const partsOf = (root) => ({ slider: one(root, "#cut"), field: one(root, "#threshold") });

/**
 * @param {HTMLElement} root
 * @param {{thresholds: string[], at: number, threshold: string} | undefined} stops
 */
export function showExplorer(root, stops) {
  if (!stops) return;
  const { slider, field } = partsOf(root);
  thresholds = stops.thresholds;
  if (movedOn) {
    movedOn = false;
    requestAnimationFrame(() => setTimeout(() => slider.dispatchEvent(new Event("input"))));
    return;
  }
  slider.max = String(thresholds.length - 1);
  slider.value = String(stops.at);
  slider.ariaValueText = field.placeholder = stops.threshold;
}

/** @param {HTMLElement} root */
export function watchExplorer(root) {
  const { slider, field } = partsOf(root);
  slider.addEventListener("input", () => {
    field.value = thresholds[slider.valueAsNumber];
    movedOn = "waiting" in root.dataset;
    if (!movedOn) field.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
