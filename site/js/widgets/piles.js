// Each roll drops a token on a pile. The piles outlast a reload or a change of language.
import { all } from "../dom.js";
import { keepInTab, recallFromTab } from "../tab-storage.js";

/** @param {HTMLElement} widget @param {boolean} resumed Whether the address holds a roll. */
export function pilesOf(widget, resumed) {
  const piles = all(widget, "[data-pile]");
  const key = `piles-1-${widget.dataset.widget}`;
  /** @type {string[]} */
  const dropped = [];

  /** @param {string[]} names */
  function drop(names) {
    for (const token of all(widget, ".newest")) token.classList.remove("newest");
    for (const name of names) {
      const pile = piles.find((each) => each.dataset.pile === name);
      if (!pile) continue;
      pile.appendChild(document.createElement("i")).classList.add("newest");
      pile.dataset.tokens = `${pile.childElementCount}`;
      dropped.push(name);
    }
    const tallest = Math.max(...piles.map((pile) => pile.childElementCount));
    widget.style.setProperty("--tallest", `${tallest}`);
    keepInTab(key, dropped);
  }

  const earlier = resumed && recallFromTab(key);
  if (Array.isArray(earlier)) drop(earlier);
  return { drop, restored: dropped.length > 0 };
}
