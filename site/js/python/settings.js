// What the build tells a page about Python's files, and what the reader's browser allows.
/** @typedef {import("./downloads.js").Download} Download */

export const notice = /** @type {HTMLElement} */ (document.getElementById("python-status"));

/**
 * `first`, `ahead` and `offline` list the roles of `files`.
 * @type {{folder: string, eager?: boolean, first: string[], ahead?: string[], offline: string[],
 *   files: Record<string, Download>, texts: Record<string, string>}}
 */
export const settings = JSON.parse(String(notice.dataset.settings));

export const folder = new URL(settings.folder, document.baseURI).href;

/** Whether the reader has asked that nothing be fetched before it is needed. */
export const savingData = () => !!(/** @type {any} */ (navigator).connection?.saveData);
