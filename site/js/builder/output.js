// The code and the link that the author takes away.
import { all, on, one } from "../dom.js";
import { measure, reserve } from "./height.js";
import { picker, piece, queryOf, widgetSettings } from "./settings.js";

const PAUSE_MS = 300;

const root = one(document, "#output");
/** @type {HTMLInputElement} */
const resize = one(root, "[name=resize]");
/** @type {HTMLButtonElement} */
const copyCode = one(root, "[data-copy=snippet]");
/** @param {string} id */
const box = (id) => /** @type {HTMLTextAreaElement} */ (one(root, `#${id}`));
/** @param {string | undefined} list */
const numbers = (list = "") => list.split(" ").map(Number);
const widths = numbers(root.dataset.widths);

/** @type {number[]} */
let heights = [];
let measuredPath = "";
let measuring = new AbortController();

/** The build's address, if it had one: the author may be looking at a copy. @param {string} path */
function publicAddress(path) {
  const here = one(document, `link[hreflang=${document.documentElement.lang}]`);
  return new URL(path, /** @type {HTMLLinkElement} */ (here).href).href;
}

/** @param {HTMLElement} holder @param {string} path */
function snippetOf({ dataset: { snippet = "" } }, path) {
  const { fixed, css } = reserve(widths, heights);
  return snippet
    .replace("{height}", `${fixed}`)
    .replace("{css_height}", css)
    .replace("{src}", () => publicAddress(path).replaceAll("&", "&amp;"));
}

function write() {
  const query = queryOf(widgetSettings());
  const lines = [snippetOf(piece(), `${picker.value}/${query}`)];
  if (resize.checked) lines.push(snippetOf(resize, root.dataset.resizer ?? ""));
  box("snippet").value = lines.join("\n");
  box("link").value = publicAddress(`${picker.value}/${query && root.dataset.customPage}${query}`);
  one(root, "#plain-link").hidden = Boolean(query);
  one(root, "#custom-link").hidden = !query;
  for (const note of all(root, "[role=status]")) note.textContent = "";
}

/** @param {boolean} busy */
function showMeasuring(busy) {
  copyCode.disabled = busy;
  one(root, "#measuring").hidden = !busy;
}

/** Settings can change a widget's height, so the build's figures only stand in for a measure. */
async function remeasure(/** @type {string} */ path) {
  const { signal } = measuring;
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  if (signal.aborted) return;
  const opening = await measure(path, widths, one(root, "#ruler"), signal);
  if (signal.aborted) return;
  if (opening) heights = opening.map((height) => height + Number(piece().dataset.growth));
  showMeasuring(false);
  write();
}

export function updateOutput() {
  const settings = `${new URLSearchParams(widgetSettings())}`;
  const path = `${picker.value}/?${settings}`;
  if (path !== measuredPath) {
    measuredPath = path;
    measuring.abort();
    measuring = new AbortController();
    heights = numbers(piece().dataset.heights);
    showMeasuring(Boolean(settings));
    if (settings) remeasure(path);
  }
  write();
}

on(root, "click", "[data-copy]", async (button) => {
  const text = box(button.dataset.copy ?? "");
  const note = one(button.parentElement ?? root, "[role=status]");
  try {
    await navigator.clipboard.writeText(text.value);
    note.textContent = note.dataset.copied ?? "";
  } catch {
    text.select();
    note.textContent = note.dataset.refused ?? "";
  }
});
