// The snippet builder. Its query holds its own settings and, beside them, the widget's state.
import { all, on, one } from "./dom.js";
import { readState, writeState } from "./state.js";

const OWN_NAMES = ["widget", "scheme", "preview", "resize", "theme"];
// A phone's page has margins, so the frame is often narrower than the phone.
const NARROWEST = 328;

const builder = one(document, "#builder");
const stage = one(builder, "#stage");
/** @type {HTMLSelectElement} */
const picker = one(builder, "#widget");
/** @type {HTMLInputElement} */
const resize = one(builder, "[name=resize]");
/** @type {HTMLIFrameElement} */
let frame = one(stage, "iframe");
let tallest = 0;

/** @param {string} name */
const chosen = (name) =>
  /** @type {HTMLInputElement} */ (one(builder, `[name=${name}]:checked`)).value;

/** @param {string} id */
const box = (id) => /** @type {HTMLTextAreaElement} */ (one(builder, `#${id}`));

/** @param {Record<string, string>} state */
const widgetsPart = (state) => Object.entries(state).filter(([name]) => !OWN_NAMES.includes(name));

/** @param {Record<string, string>} state */
function setWidgetState(state) {
  const cleared = widgetsPart(readState()).map(([name]) => [name, ""]);
  writeState(Object.fromEntries([...cleared, ...widgetsPart(state)]));
}

/** The widget's page, relative to this one. */
function widgetPath() {
  const query = new URLSearchParams(widgetsPart(readState()));
  if (chosen("scheme") !== "auto") query.set("theme", chosen("scheme"));
  return `${picker.value}/${`${query}` && `?${query}`}`;
}

/** @param {string} path */
function publicAddress(path) {
  const canonical = document.querySelector("link[rel=canonical]")?.getAttribute("href");
  return new URL(path, canonical ?? location.href).href;
}

/** @param {HTMLElement} holder @param {string} path */
const snippetOf = (holder, path) =>
  (holder.dataset.snippet ?? "")
    .replace("{height}", `${tallest}`)
    .replace("{src}", () => publicAddress(path).replaceAll("&", "&amp;"));

function writeSnippet() {
  const lines = [snippetOf(picker.selectedOptions[0], widgetPath())];
  if (resize.checked) lines.push(snippetOf(resize, builder.dataset.resizer ?? ""));
  box("snippet").value = lines.join("\n");
  box("link").value = publicAddress(widgetPath());
  for (const note of all(builder, "[role=status]")) note.textContent = "";
}

/** @param {number} width */
function heightAt(width) {
  frame.width = `${width}`;
  return Math.ceil(frame.contentDocument?.body?.getBoundingClientRect().height ?? 0);
}

/** The teacher's editor may be open now, but readers will find it folded. */
function editorHeight() {
  const editor = frame.contentDocument?.querySelector("#editor[open]");
  return editor ? editor.clientHeight - one(editor, "summary").clientHeight : 0;
}

/** Finds the height that suits every screen, and scales the preview down if it must. */
function fit() {
  if (!frame.contentDocument?.querySelector(".widget")) return;
  const { phone, desktop, [chosen("preview")]: shown } = stage.dataset;
  const widths = [NARROWEST, phone, desktop].map(Number);
  tallest = Math.max(...widths.map((width) => heightAt(width) - editorHeight()));
  const height = heightAt(Number(shown));
  const scale = Math.min(1, stage.clientWidth / Number(shown));
  frame.height = `${height}`;
  frame.style.scale = `${scale}`;
  stage.style.height = `${height * scale}px`;
  writeSnippet();
}

/** A new frame, since a new address for the old one would add to the browser's history. */
function load() {
  const next = /** @type {HTMLIFrameElement} */ (frame.cloneNode());
  next.src = widgetPath();
  frame.replaceWith(next);
  frame = next;
  one(builder, "#about").textContent = picker.selectedOptions[0].dataset.about ?? "";
  one(builder, "#teachers").hidden = picker.value !== "emails";
  writeSnippet();
}

const group = () => picker.selectedOptions[0].parentElement;
const asked = readState();
picker.value = asked.widget ?? location.hash.slice(1);
if (!picker.value) picker.selectedIndex = 0;
for (const input of /** @type {HTMLInputElement[]} */ (all(builder, "input"))) {
  input.checked ||= input.value === asked[input.name];
}
let lastGroup = group();
writeState({ widget: picker.value });
load();

on(builder, "change", "[name]", (/** @type {HTMLInputElement} */ { name, value }) => {
  writeState({ [name]: name === "resize" && !resize.checked ? "" : value });
  // The pieces of one article share their state, such as a teacher's own cases.
  if (group() !== lastGroup) setWidgetState({});
  lastGroup = group();
  if (name === "widget" || name === "scheme") load();
  else fit();
});
on(builder, "click", "#reset", () => {
  setWidgetState({});
  load();
});
on(builder, "click", "[data-copy]", async (button) => {
  const text = box(button.dataset.copy ?? "");
  const note = /** @type {HTMLElement} */ (button.nextElementSibling);
  try {
    await navigator.clipboard.writeText(text.value);
    note.textContent = note.dataset.copied ?? "";
  } catch {
    text.select();
    note.textContent = note.dataset.refused ?? "";
  }
});
stage.addEventListener("widgetstate", (event) => {
  setWidgetState(/** @type {CustomEvent} */ (event).detail);
  writeSnippet();
});
addEventListener("message", ({ source, data }) => {
  if (source === frame.contentWindow && data?.beatchance === "height") fit();
});
// A frame that is off the screen sends no height until the reader scrolls to it.
stage.addEventListener("load", fit, true);
addEventListener("resize", fit);
