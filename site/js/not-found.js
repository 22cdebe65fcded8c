// A host serves the "not found" page at any depth, so its relative links start from the site's root.
import { all } from "./dom.js";

/** @type {HTMLAnchorElement[]} */
const links = all(document, "a[hreflang]");
const languageFolder = new RegExp(`/(${links.map((link) => link.hreflang).join("|")})/.*`);
const root = location.origin + location.pathname.replace(languageFolder, "/");
for (const link of links) link.href = new URL(link.getAttribute("href") ?? "", root).href;
