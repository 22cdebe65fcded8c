import { all, say } from "../../dom.js";

/**
 * Tells a screen reader what a widget now shows.
 * @param {Element} root
 */
export function announce(root) {
  const told = all(root, "[data-say]").filter((part) => !part.closest("[hidden]"));
  say(told.map((part) => part.textContent).join(" "));
}
