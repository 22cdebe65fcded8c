// The site's plain links to a main page open it as the reader left it, own cases included.
import { all } from "../dom.js";
import { keepSection, recallSection } from "../section-state.js";
import { readState } from "../state.js";

/** @type {HTMLAnchorElement[]} */
const sections = all(document, ".masthead [data-section]");
/** @type {HTMLAnchorElement[]} */
const plainLinks = all(document, 'a[href]:not([href*="?"], [href^="#"], [data-keeps-state])');
const current = sections.find((link) => link.hasAttribute("aria-current"))?.dataset.section;

function updateLinks() {
  for (const { pathname, dataset } of sections) {
    const query = `${new URLSearchParams(recallSection(dataset.section ?? ""))}`;
    for (const link of plainLinks) if (link.pathname === pathname) link.search = query;
  }
}

function keep() {
  if (current) keepSection(current, readState());
  updateLinks();
}

if (location.search) keep();
else updateLinks();
addEventListener("statechange", keep);
// The Back button may bring this page back as it was, after another has changed.
addEventListener("pageshow", updateLinks);
