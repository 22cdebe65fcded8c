// The links to the other languages lead to the step being read, whose id is the same in each.
import { all, one } from "../dom.js";

const holder = one(document, ".languages");
/** @type {HTMLAnchorElement[]} */
const links = all(holder, "a");
let lastY = 0;

function followReader() {
  const ascending = scrollY <= lastY;
  lastY = scrollY;
  // Whoever scrolls or tabs upwards may be on the way to these very links.
  const inMargin = () => getComputedStyle(holder).position === "fixed";
  if (ascending && (!inMargin() || document.querySelector(":focus-visible"))) return;
  const step = scrollY > innerHeight / 2 ? document.querySelector(".step.current") : null;
  for (const link of links) link.hash = step?.id ?? "";
}

// A frame later, when the stage has marked the current step.
addEventListener("scroll", () => requestAnimationFrame(followReader), { passive: true });
