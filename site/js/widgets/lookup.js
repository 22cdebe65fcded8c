// Shows the row that Python drew for a control's value. See widgets/_chance/lookup.py.
import { all, on, one, say } from "../dom.js";
import { readState, writeState } from "../state.js";

/** @typedef {{keys: string[], columns: (string | string[])[]}} Table */

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {HTMLElement} region @param {string} key */
function showRow(region, key) {
  /** @type {Table} */
  const { keys, columns } = JSON.parse(region.nextElementSibling?.textContent ?? "");
  const row = keys.indexOf(key);
  const before = new Map(ranked(region).map(({ name, top }) => [name, top]));
  region.innerHTML = columns.map((each) => (Array.isArray(each) ? each[row] : each)).join("");
  if (calm.matches) return;
  for (const { name, top, line } of ranked(region)) {
    const from = `0 ${(before.get(name) ?? top) - top}px`;
    line?.animate({ translate: [from, "0 0"] }, { duration: 500, easing: "ease-in-out" });
  }
}

/** The table rows that slide to their new place in a ranking. @param {HTMLElement} region */
const ranked = (region) =>
  all(region, "[data-ranked]").map((cell) => ({
    name: cell.dataset.ranked,
    top: cell.getBoundingClientRect().top,
    line: cell.closest("tr"),
  }));

/** @param {HTMLInputElement} control */
function show({ name, value }) {
  for (const region of all(document, `[data-lookup=${name}]`)) showRow(region, value);
}

/** @param {HTMLInputElement} control */
function choose(control) {
  show(control);
  writeState({ [control.name]: control.value });
  const sentence = document.querySelector(`[data-lookup=${control.name}] [data-say]`);
  if (sentence) say(sentence.textContent);
}

for (const widget of all(document, ".widget:has([data-lookup])")) {
  /** @type {HTMLInputElement[]} */
  const controls = all(widget, "input");
  for (const control of controls) {
    const asked = readState()[control.name];
    if (control.type === "radio") control.checked ||= control.value === asked;
    else if (/^\d+$/.test(asked)) control.value = asked;
  }
  // Also right when the browser has restored a control after a reload.
  show(controls.find((control) => control.checked) ?? controls[0]);
  on(widget, "input", "input", choose);
  on(widget, "click", "[data-step], [data-jump]", ({ dataset }) => {
    /** @type {HTMLInputElement} */
    const slider = one(widget, "input");
    if (dataset.jump) slider.value = dataset.jump;
    else slider.valueAsNumber += Number(dataset.step) * Number(slider.step);
    choose(slider);
  });
}
