// The one threshold that every widget shares. Moving it looks up a row that Python has written.
import { all, on, one } from "../../dom.js";
import { readState, writeState } from "../../state.js";
import { announce } from "./announce.js";

/**
 * @typedef {string | Record<string, string>} Cell
 * @typedef {Record<string, Cell>} Row
 * @typedef {{rows: Row[], elements: HTMLElement[], shown: Row}} Table
 */

export const widgets = all(document, "[data-widget]").filter((root) => one(root, "[data-lookup]"));
/** @type {Map<HTMLElement, Table>} */
const tables = new Map();
/** @type {HTMLInputElement} */
const slider = one(document, "input.threshold");
let threshold = Number(slider.defaultValue);

/** @param {HTMLElement} root */
function draw(root) {
  const table = /** @type {Table} */ (tables.get(root));
  const row = table.rows[Math.round(threshold * (table.rows.length - 1))];
  for (const element of table.elements) {
    const column = element.dataset.cell ?? "";
    const cell = row[column];
    if (cell === table.shown[column]) continue;
    for (const [name, value] of Object.entries(typeof cell === "string" ? { text: cell } : cell)) {
      if (name === "text") element.textContent = value;
      else element.setAttribute(name, value);
    }
  }
  table.shown = row;
  for (const input of all(root, "input.threshold")) {
    /** @type {HTMLInputElement} */ (input).value = String(threshold);
  }
}

/**
 * Reads a widget's table, in which each row lists only what changes, and shows the current row.
 * @param {HTMLElement} root
 */
export function load(root) {
  /** @type {Row[]} */
  const rows = JSON.parse(one(root, "[data-lookup]").textContent);
  rows.forEach((row, step) => {
    rows[step] = { ...rows[step - 1], ...row };
  });
  tables.set(root, { rows, elements: all(root, "[data-cell]"), shown: {} });
  draw(root);
  root.dispatchEvent(new Event("redrawn"));
}

/** @param {string} value @param {Element} control */
function move(value, control) {
  const lower = Number(value) < threshold;
  threshold = Number(value);
  for (const root of widgets) {
    draw(root);
    root.dispatchEvent(new CustomEvent("moved", { detail: lower }));
  }
  for (const slot of all(document, "[data-refusal]:not(:empty)")) slot.textContent = "";
  writeState({ threshold: value });
  announce(control.closest("[data-widget]") ?? widgets[0]);
}

const linked = readState().threshold?.trim().replace(",", ".");
if (linked && Number(linked) >= 0 && Number(linked) <= 1) {
  slider.value = String(Number(linked));
  threshold = slider.valueAsNumber;
} else if (linked) {
  const slot = one(document, "[data-refusal]");
  slot.textContent = slot.dataset.refusal ?? "";
}
widgets.forEach(load);

on(document, "input", "input.threshold", (/** @type {HTMLInputElement} */ input) =>
  move(input.value, input),
);
on(document, "click", "button[data-threshold]", (button) =>
  move(button.dataset.threshold ?? "", button),
);
