// The one threshold that every widget shares. Moving it looks up a row that Python has written.
import { all, on, one } from "../../dom.js";
import { readState, writeState } from "../../state.js";
import { announce } from "./announce.js";

/**
 * @typedef {string | Record<string, string>} Cell
 * @typedef {Record<string, Cell>} Row
 * @typedef {{element: Element, column: string}} Place
 * @typedef {{rows: Row[], shown: Row, cells: Place[], sliders: HTMLInputElement[]}} Table
 */

export const widgets = all(document, "[data-widget]").filter((root) => one(root, "[data-rows]"));
/** @type {Map<HTMLElement, Table>} */
const tables = new Map();
/** @type {HTMLInputElement} */
const slider = one(document, "input.threshold");
let threshold = Number(slider.defaultValue);
/** @type {Set<Element>} */
const onScreen = new Set();
let pause = 0;

/** @param {Element} element @param {Cell} cell */
function write(element, cell) {
  for (const [name, value] of Object.entries(typeof cell === "string" ? { text: cell } : cell)) {
    if (name !== "text") element.setAttribute(name, value);
    // Changing a text node costs less restyling than replacing it.
    else if (element.firstChild) element.firstChild.nodeValue = value;
    else element.append(value);
  }
}

/** @param {HTMLElement} root */
function draw(root) {
  const table = /** @type {Table} */ (tables.get(root));
  const row = table.rows[Math.round(threshold * (table.rows.length - 1))];
  for (const { element, column } of table.cells) {
    if (row[column] !== table.shown[column]) write(element, row[column]);
  }
  table.shown = row;
  for (const input of table.sliders) input.value = String(threshold);
}

/**
 * Reads a widget's table, in which each row lists only what changes, and shows the current row.
 * @param {HTMLElement} root
 */
export function load(root) {
  /** @type {Row[]} */
  const rows = JSON.parse(one(root, "[data-rows]").textContent);
  rows.forEach((row, step) => {
    rows[step] = { ...rows[step - 1], ...row };
  });
  const cells = all(root, "[data-cell]").map((element) => ({
    element,
    column: element.dataset.cell ?? "",
  }));
  tables.set(root, { rows, shown: {}, cells, sliders: all(root, "input.threshold") });
  draw(root);
  root.dispatchEvent(new Event("redrawn"));
}

/** @param {string} value @param {Element} control */
function move(value, control) {
  const lower = Number(value) < threshold;
  threshold = Number(value);
  const source = control.closest("[data-widget]") ?? widgets[0];
  for (const root of widgets) {
    if (root === widgets[0] || root === source || onScreen.has(root)) draw(root);
  }
  // The widgets out of sight catch up at the first pause, which keeps a drag within its frame.
  clearTimeout(pause);
  pause = setTimeout(() => widgets.forEach(draw), 100);
  widgets[0].dispatchEvent(new CustomEvent("moved", { detail: lower }));
  for (const slot of all(document, "[data-refusal]:not(:empty)")) slot.textContent = "";
  writeState({ threshold: value });
  announce(source);
}

const linked = readState().threshold?.trim().replace(",", ".");
if (linked && Number(linked) >= 0 && Number(linked) <= 1) {
  slider.value = String(Number(linked));
  threshold = slider.valueAsNumber;
} else if (linked) {
  const slot = one(document, "[data-refusal]");
  slot.textContent = slot.dataset.refusal ?? "";
}
const watcher = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes)
    onScreen[isIntersecting ? "add" : "delete"](target);
});
for (const root of widgets) {
  load(root);
  watcher.observe(root);
}

on(document, "input", "input.threshold", (/** @type {HTMLInputElement} */ input) =>
  move(input.value, input),
);
on(document, "click", "button[data-threshold]", (button) =>
  move(button.dataset.threshold ?? "", button),
);
