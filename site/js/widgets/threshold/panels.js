// Shows the panel that belongs to the chosen button.
import { all, on, one } from "../../dom.js";
import { readState, writeState } from "../../state.js";
import { announce } from "./announce.js";

/** @param {HTMLElement} root */
function showChosen(root) {
  /** @type {HTMLInputElement[]} */
  const choices = all(root, "[data-chooser] input");
  const wanted = readState()[choices[0].name];
  const chosen = choices.find((choice) => choice.value === wanted);
  if (!chosen) return;
  chosen.checked = true;
  for (const panel of all(root, "[data-panel]")) panel.hidden = panel.dataset.panel !== wanted;
}

for (const root of all(document, "[data-widget]").filter((root) => one(root, "[data-chooser]"))) {
  showChosen(root);
  root.addEventListener("redrawn", () => showChosen(root));
  on(root, "change", "[data-chooser] input", (/** @type {HTMLInputElement} */ choice) => {
    writeState({ [choice.name]: choice.value });
    showChosen(root);
    announce(root);
  });
}
