// On every page: the theme that the address asks for, and the reader's place across languages.
import { all, on } from "./dom.js";
import { readState } from "./state.js";

const { theme } = readState();
if (theme) document.documentElement.dataset.theme = theme;

/**
 * The last section that began above the middle of the screen. Its id is the same in each language.
 * @param {HTMLAnchorElement} link
 */
function keepPlace(link) {
  const passed = all(document, "main h2[id]").filter(
    (heading) => heading.getBoundingClientRect().top < innerHeight / 2,
  );
  link.hash = passed.at(-1)?.id ?? "";
}

on(document, "click", "a[hreflang][data-keeps-state]", keepPlace);
