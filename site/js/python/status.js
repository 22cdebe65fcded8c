// The floating notice, and html[data-python].
/** @typedef {import("./downloads.js").Download} Download */

const box = /** @type {HTMLElement} */ (document.getElementById("python-status"));
const [line, bar, alert, button] =
  /** @type {[Element, HTMLProgressElement, Element, Element]} */ ([...box.children]);
const html = document.documentElement;

/** @type {{folder: string, first: Record<string, Download>, eager: boolean,
 *   decimal: string, texts: Record<string, string>}} */
export const settings = JSON.parse(String(box.dataset.settings));

/** @type {(state: string) => void} */
let settle;
/** Settles when Python is first ready, or has failed. */
export const firstOutcome = new Promise((resolve) => {
  settle = resolve;
});

/** @param {"idle" | "loading" | "ready" | "failed"} state */
export function show(state) {
  if (html.dataset.python === state) return;
  html.dataset.python = state;
  if (state === "ready" || state === "failed") settle(state);
  const cause = self.WebAssembly ? "failed" : "unsupported";
  alert.textContent = state === "failed" ? settings.texts[cause] : "";
}

/** @param {number} done bytes @param {number} total bytes */
export function showProgress(done, total) {
  // Not toLocaleString, whose first call holds up the download by tens of milliseconds.
  /** @param {number} bytes */
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1).replace(".", settings.decimal);
  line.textContent = settings.texts[done < total ? "loading" : "starting"]
    .replace("{done}", megabytes(done))
    .replace("{total}", megabytes(total));
  bar.value = total ? done / total : 1;
}

/** @param {() => void} retry */
export function onRetry(retry) {
  button.addEventListener("click", retry);
}
