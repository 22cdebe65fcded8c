// The notice's progress bar.
import { notice, settings } from "./settings.js";

const [line, bar] = /** @type {[Element, HTMLProgressElement]} */ ([...notice.children]);

/** @param {number} done bytes @param {number} total bytes */
export function showProgress(done, total) {
  // Not toLocaleString, whose first call holds up the download by tens of milliseconds.
  /** @param {number} bytes */
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1).replace(".", settings.texts.decimal);
  line.textContent = settings.texts[done < total ? "loading" : "starting"]
    .replace("{done}", megabytes(done))
    .replace("{total}", megabytes(Math.max(total, 1e5)));
  bar.value = total ? done / total : 1;
}
