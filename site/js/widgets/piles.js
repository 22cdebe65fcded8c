// Each roll drops a token on a pile. The piles outlast a reload or a change of language.
import { all, one } from "../dom.js";
import { keepInTab, recallFromTab } from "../tab-storage.js";

/**
 * @param {HTMLElement} widget
 * @param {() => string} latestSeeds Stored piles come back only for the address that they led to.
 */
export function pilesOf(widget, latestSeeds) {
  const piles = all(widget, "[data-pile]");
  const key = `piles-1-${widget.dataset.widget}`;
  /** @type {string[]} */
  const dropped = [];

  /** @param {string[]} names */
  function drop(names) {
    for (const name of names) {
      const pile = piles.find((each) => each.dataset.pile === name);
      if (!pile) continue;
      one(widget, ".newest")?.classList.remove("newest");
      pile.appendChild(document.createElement("i")).classList.add("newest");
      pile.dataset.tokens = `${pile.childElementCount}`;
      dropped.push(name);
    }
    const tallest = Math.max(...piles.map((pile) => pile.childElementCount));
    widget.style.setProperty("--tallest", `${tallest}`);
    keepInTab(key, { seeds: latestSeeds(), dropped });
  }

  const earlier = recallFromTab(key);
  if (earlier?.seeds === latestSeeds()) drop(earlier.dropped);
  return { drop, restored: dropped.length > 0 };
}
