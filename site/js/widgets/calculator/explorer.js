// The threshold slider for a file's scores. It looks up the thresholds that Python listed.
import { one } from "../../dom.js";

/** @type {string[]} */
let thresholds = [];
/** The slider moved while Python was busy. Asking at once would drop every answer of a drag. */
let movedOn = false;

/** @param {HTMLElement} root */
const partsOf = (root) => ({
  slider: /** @type {HTMLInputElement} */ (one(root, "#cut")),
  field: /** @type {HTMLInputElement} */ (one(root, "#threshold")),
});

/**
 * @param {HTMLElement} root
 * @param {{thresholds: string[] | null, at: number, threshold: string} | null} data
 */
export function showExplorer(root, data) {
  one(root, ".explorer").hidden = !data;
  if (!data?.thresholds) return;
  const { slider, field } = partsOf(root);
  thresholds = data.thresholds;
  if (movedOn) {
    movedOn = false;
    requestAnimationFrame(() => setTimeout(() => slider.dispatchEvent(new Event("input"))));
    return;
  }
  slider.max = String(thresholds.length - 1);
  slider.value = String(data.at);
  slider.ariaValueText = field.placeholder = data.threshold;
  if (document.activeElement !== field) field.value = data.threshold;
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
