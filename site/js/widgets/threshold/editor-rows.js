// What the editor holds, as plain values that can be stored and put back.
import { all, one } from "../../dom.js";

/**
 * @typedef {[subject: string | number, score: string, positive: boolean]} Row
 * A number stands for that stock email's subject, in the page's language.
 * @typedef {{rows: Row[], positive: string, negative: string}} Contents
 * @typedef {"value" | "defaultValue"} Text As typed, or as Python last accepted it.
 */

export const editor = one(document, "#editor");
const list = one(editor, ".rows");
/** @type {[string, string, boolean][]} */
const stockRows = JSON.parse(list.dataset.stock ?? "");
const stockSubjects = stockRows.map(([subject]) => subject);
/** @type {Contents} */
export const stock = { rows: stockRows, positive: "", negative: "" };
/** @type {HTMLInputElement[]} */
const names = all(editor, ".names input");
let rowsMade = 0;

/** @param {Element} row @returns {HTMLInputElement[]} */
const inputsOf = (row) => all(row, "input");

export function addRow() {
  const markup = one(editor, "template").innerHTML.replaceAll("@", String(++rowsMade));
  list.insertAdjacentHTML("beforeend", markup);
  return one(list, "li:last-child");
}

/** @param {Text} text @returns {Contents} */
export function readContents(text) {
  /** @type {Row[]} */
  const rows = all(list, "li").map((row) => {
    const [subject, score, truth] = inputsOf(row);
    return [stockSubjects.indexOf(subject[text]) + 1 || subject[text], score[text], truth.checked];
  });
  return { rows, positive: names[0][text], negative: names[1][text] };
}

/** @param {Contents} contents @param {Text} text */
function writeTexts({ rows, positive, negative }, text) {
  rows.forEach(([name, written, isPositive], place) => {
    const [subject, score, truth] = inputsOf(list.children[place]);
    subject[text] = typeof name === "number" ? stockSubjects[name - 1] : name;
    score[text] = written;
    truth.checked = isPositive;
  });
  [names[0][text], names[1][text]] = [positive, negative];
}

/** @param {Contents} typed @param {Contents} accepted */
export function writeContents(typed, accepted = typed) {
  list.replaceChildren();
  for (const _ of typed.rows) addRow();
  writeTexts(accepted, "defaultValue");
  writeTexts(typed, "value");
}
