// The state of each main page, kept for the life of the tab and shared with the snippet builder.
import { one } from "./dom.js";
import { keepInTab, recallFromTab } from "./tab-storage.js";

/** @typedef {Record<string, string>} State */

// Other copies of the site can share the origin, as they do on github.io.
const site = new URL("..", /** @type {HTMLAnchorElement} */ (one(document, ".brand")).href);
/** @type {Record<string, State>} For a browser that refuses storage. */
const inPage = {};

/** @param {string} section */
const nameOf = (section) => `section 1 ${site.pathname}${section}`;

/** @param {string} section @param {State} state */
export function keepSection(section, state) {
  if (!keepInTab(nameOf(section), state)) inPage[section] = state;
}

/** @param {string} section @returns {State} */
export const recallSection = (section) => inPage[section] ?? recallFromTab(nameOf(section)) ?? {};
