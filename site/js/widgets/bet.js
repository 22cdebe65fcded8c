// The answer stays covered until the reader has bet, and then the bet stands.
import { all, on, one } from "../dom.js";
import { readState, writeState } from "../state.js";
import "./lookup.js";

const widget = one(document, "[data-widget=bet]");

function reveal() {
  widget.classList.add("revealed");
  for (const control of all(widget, ".stepper > *")) control.toggleAttribute("disabled", true);
}

if (readState().revealed) reveal();
on(widget, "click", "button.cover", () => {
  reveal();
  writeState({ revealed: "1" });
  one(widget, "div.secret").focus({ preventScroll: true });
});
