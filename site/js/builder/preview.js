// The frame in which the author sets a widget up.
import { one } from "../dom.js";
import { heightAt } from "./height.js";
import { chosen, picker, queryOf, widgetState } from "./settings.js";

export const stage = one(document, "#stage");
/** @type {HTMLIFrameElement} */
let frame = one(stage, "iframe");

/** Gives the frame its content's height, and scales it down where the page is narrower. */
export function fitPreview() {
  if (!frame.contentDocument?.querySelector(".widget")) return;
  const width = Number(stage.dataset[chosen("preview")]);
  const height = heightAt(frame, width);
  const scale = Math.min(1, stage.clientWidth / width);
  frame.height = `${height}`;
  frame.style.scale = `${scale}`;
  stage.style.height = `${height * scale}px`;
}

/** A new frame, since a new address for the old one would add to the browser's history. */
export function loadPreview() {
  const next = /** @type {HTMLIFrameElement} */ (frame.cloneNode());
  next.src = `${picker.value}/${queryOf(widgetState())}`;
  frame.replaceWith(next);
  frame = next;
}

addEventListener("message", ({ source, data }) => {
  if (source === frame.contentWindow && data?.beatchance === "height") fitPreview();
});
// A frame that is off the screen sends no height until the reader scrolls to it.
stage.addEventListener("load", fitPreview, true);
addEventListener("resize", fitPreview);
