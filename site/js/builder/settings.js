// The builder's query holds its own choices and, beside them, the chosen widget's state.
import { one } from "../dom.js";
import { keepSection, recallSection } from "../section-state.js";
import { readState, writeState } from "../state.js";

const OWN_NAMES = ["widget", "scheme", "preview", "resize", "theme"];

/** @type {HTMLSelectElement} */
export const picker = one(document, "#widget");

/** The chosen piece, and the main page whose pieces share a state. */
export const piece = () => picker.selectedOptions[0];
const section = () => /** @type {HTMLElement} */ (piece().parentElement).dataset;

/** @param {string} name */
export const chosen = (name) =>
  /** @type {HTMLInputElement} */ (one(document, `[name=${name}]:checked`)).value;

/** @param {Record<string, string>} state */
const widgetsPart = (state) => Object.entries(state).filter(([name]) => !OWN_NAMES.includes(name));

export const widgetState = () => widgetsPart(readState());

/** @param {Record<string, string>} state */
export function setWidgetState(state) {
  const cleared = widgetState().map(([name]) => [name, ""]);
  writeState(Object.fromEntries([...cleared, ...widgetsPart(state)]));
  keepSection(section().name ?? "", Object.fromEntries(widgetsPart(state)));
}

/** Takes up the chosen piece's state where it was left, here or in its article. */
export const resumeSection = () => setWidgetState(recallSection(section().name ?? ""));

/** What the author has set. What they have merely played, such as a bet, is each reader's to play. */
export function widgetSettings() {
  const progress = section().progress?.split(" ") ?? [];
  return widgetState().filter(([name]) => !progress.includes(name));
}

/**
 * The query for a state in the chosen colours, with its "?" unless it is empty.
 * @param {string[][]} state
 */
export function queryOf(state) {
  const query = new URLSearchParams(state);
  if (chosen("scheme") !== "auto") query.set("theme", chosen("scheme"));
  return `${query}` && `?${query}`;
}
