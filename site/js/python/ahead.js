// Puts Python on the device when a reader shows clear signs of going on to the calculator.
import { all, on } from "../dom.js";
import { fetchAhead } from "../python.js";
import { settings } from "./settings.js";

const LINK = 'a[href*="calculator/"]';
/** A pointer that only crosses a link is no sign. */
const REST_MS = 200;
/** Nor is scrolling past it. */
const READING_MS = 1000;

const fetchPython = () => fetchAhead(settings.ahead ?? []);

/** The reader's pointer or focus rests on a link to it. */
function watchPointing() {
  for (const type of ["pointerover", "focusin"]) {
    on(document, type, LINK, (link) => {
      setTimeout(() => link.matches(":hover, :focus") && fetchPython(), REST_MS);
    });
  }
}

/**
 * The reader has come to the article's closing invitation. One who has used a widget is keen enough
 * for the screen before it to count.
 * @param {Element} link
 */
function watchReading(link) {
  let screens = 1;
  let timer = 0;
  function isNear() {
    const { top } = link.getBoundingClientRect();
    return top > 0 && top < screens * innerHeight;
  }
  function followScroll() {
    if (isNear()) {
      timer ||= setTimeout(fetchPython, READING_MS);
    } else {
      clearTimeout(timer);
      timer = 0;
    }
  }
  addEventListener("scroll", followScroll, { passive: true });
  for (const type of ["click", "change"]) {
    on(document, type, "[data-widget]", () => {
      screens = 2;
    });
  }
}

if (settings.ahead) {
  watchPointing();
  const invitation = all(document, `article ${LINK}`).at(-1);
  if (invitation) watchReading(invitation);
}
