// The link to the other language stays within reach, and leads to the place being read.
import { all } from "./dom.js";

/** @type {HTMLAnchorElement[]} */
const links = all(document, ".languages a");
// Their ids are the same in every language.
const places = all(document, ".prose > h2[id], .prose .widget");
const { classList } = document.documentElement;
let lastY = 0;

function followReader() {
  const leaptToTop = scrollY === 0 && lastY > innerHeight;
  const scrolled = scrollY > 100;
  classList.toggle("scrolled", scrolled);
  classList.toggle("returning", scrolled && scrollY < lastY);
  lastY = scrollY;
  // Whoever jumps to the top may be fetching this very link.
  if (leaptToTop) return;
  const passed = places.filter((place) => place.getBoundingClientRect().top < innerHeight / 3);
  for (const link of links) link.hash = (scrolled && passed.at(-1)?.id) || "";
}

addEventListener("scroll", followReader, { passive: true });
