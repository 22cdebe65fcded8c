// The snippet builder: its controls, wired to the preview and to what the author copies.
import { updateOutput } from "./builder/output.js";
import { fitPreview, loadPreview, stage } from "./builder/preview.js";
import { picker, piece, resumeSection, setWidgetState, widgetState } from "./builder/settings.js";
import { all, on, one } from "./dom.js";
import { readState, writeState } from "./state.js";

const builder = one(document, "#builder");
const undo = one(builder, "#undo");
const reset = one(builder, "#reset");
/** @type {string[][]} */
let beforeReset = [];

function showPiece() {
  loadPreview();
  one(builder, "#about").textContent = piece().dataset.about ?? "";
  one(builder, "#teachers").hidden = picker.value !== "emails";
  updateOutput();
}

const asked = readState();
picker.value = asked.widget ?? location.hash.slice(1);
if (!picker.value) picker.selectedIndex = 0;
for (const input of /** @type {HTMLInputElement[]} */ (all(builder, "input"))) {
  input.checked ||= input.value === asked[input.name];
}
writeState({ widget: picker.value });
if (widgetState().length) setWidgetState(asked);
else resumeSection();
showPiece();

on(builder, "change", "[name]", (/** @type {HTMLInputElement} */ control) => {
  const { name, value } = control;
  writeState({ [name]: name === "resize" && !control.checked ? "" : value });
  if (name === "widget") {
    undo.hidden = true;
    resumeSection();
  }
  if (name === "widget" || name === "scheme") showPiece();
  fitPreview();
  updateOutput();
});
reset.addEventListener("click", () => {
  if (widgetState().length) {
    beforeReset = widgetState();
    undo.hidden = false;
  }
  setWidgetState({});
  showPiece();
});
undo.addEventListener("click", () => {
  reset.focus();
  undo.hidden = true;
  setWidgetState(Object.fromEntries(beforeReset));
  showPiece();
});
stage.addEventListener("widgetstate", (event) => {
  setWidgetState(/** @type {CustomEvent} */ (event).detail);
  updateOutput();
});
