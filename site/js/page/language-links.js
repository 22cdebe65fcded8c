// The links to the other languages lead to the place being read.
import { all, one } from "../dom.js";

const holder = one(document, ".languages");
/** @type {HTMLAnchorElement[]} */
const links = all(holder, "a");
// Their ids are the same in every language.
const places = all(document, ".prose :is(h2, .step)[id]");
let lastY = 0;

/** @param {HTMLElement} place */
const isPassed = (place) => place.getBoundingClientRect().top < innerHeight / 3;

function followReader() {
  const ascending = scrollY < lastY;
  lastY = scrollY;
  // Whoever scrolls or tabs upwards may be on the way to these very links.
  const inMargin = getComputedStyle(holder).position === "fixed";
  if (ascending && (!inMargin || document.querySelector(":focus-visible"))) return;
  const place = scrollY > 0 ? places.findLast(isPassed) : undefined;
  for (const link of links) link.hash = place?.id ?? "";
}

addEventListener("scroll", followReader, { passive: true });
