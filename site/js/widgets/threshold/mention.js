// Marks the threshold that the text is speaking of, where scrolling may not move the slider there.
import { all } from "../../dom.js";
import { currentValue, onChange } from "../lookup.js";

/** @param {string | undefined} threshold */
function mark(threshold) {
  for (const band of all(document, ".mention")) {
    band.toggleAttribute("hidden", !threshold);
    band.setAttribute("x", `${100 * Number(threshold || 0)}%`);
  }
}

mark(currentValue("mention"));
onChange("mention", mark);
