// Swaps the cases behind every widget: Python redraws them for a deck, and a reset needs no Python.
import { all, one } from "../../dom.js";
import { question, show } from "../../live.js";
import { readState } from "../../state.js";
import { load, widgets } from "./lookup.js";

/** @typedef {import("../../live.js").Reply} Reply */

const stock = widgets.map((root) =>
  Object.fromEntries(
    all(root, "[data-region]").map((part) => [part.dataset.region, part.innerHTML]),
  ),
);
let resets = 0;

/** @param {HTMLElement} root @param {Reply} reply */
function settle(root, reply) {
  show(root, reply);
  root.toggleAttribute("data-waiting", false);
  one(root, ".opening").hidden = true;
  if (reply.regions.above) load(root);
  root.dispatchEvent(new CustomEvent("answered", { detail: reply }));
}

/**
 * Null when a newer question, or a reset, came first.
 * @param {HTMLElement} root
 * @param {Record<string, string>} fields
 * @param {string} [action]
 */
export async function redraw(root, fields, action) {
  const resetsBefore = resets;
  root.toggleAttribute("data-waiting", true);
  const reply = await question(root, fields, { action });
  if (!reply || resets !== resetsBefore) return null;
  settle(root, reply);
  return reply;
}

/** @param {string} deck */
export function open(deck) {
  for (const root of widgets) {
    one(root, ".opening").hidden = false;
    redraw(root, { deck });
  }
}

export function reset() {
  resets++;
  widgets.forEach((root, i) => {
    const state = { deck: "" };
    settle(root, { regions: stock[i], errors: {}, values: {}, state, say: "", data: null });
  });
}

const { deck } = readState();
if (deck) open(deck);
