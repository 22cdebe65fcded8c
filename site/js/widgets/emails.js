// The main widget: which case moved, which ones a metric counts, and the bar that stays in view.
import { all, on, one, say } from "../dom.js";
import { readState, writeState } from "../state.js";
import { widgets } from "./threshold/lookup.js";

const root = one(document, "[data-widget=emails]");
/** @type {Map<HTMLElement, string>} */
let boxes = new Map();

const readBoxes = () => new Map(all(root, ".truth li").map((item) => [item, item.className]));

/** @param {boolean} lowered */
function tellMoves(lowered) {
  const before = boxes;
  boxes = readBoxes();
  const moved = [...boxes.keys()].filter((item) => boxes.get(item) !== before.get(item));
  const line = one(root, ".moved-line");
  // The line is news only when something has moved.
  line.toggleAttribute("data-say", moved.length > 0);
  if (!moved.length) return;
  root.toggleAttribute("data-sliding", true);
  for (const item of boxes.keys()) item.toggleAttribute("data-moved", moved.includes(item));
  const side = lowered ? "flagged" : "passed";
  const others =
    line.dataset.others?.split("|")[moved.length - Number(line.dataset[`${side}Named`])];
  // Replacing the text node would have every :has() rule checked, and the whole page restyled.
  /** @type {Text} */ (line.firstChild).data = `${line.dataset[side]} ${others}`.trim();
}

/** Lights up the cases of the metric that the state names, if any. */
function light() {
  const buttons = all(root, "[data-light]");
  const chosen = buttons.find((button) => button.dataset.light === readState().metric);
  for (const button of buttons) button.setAttribute("aria-pressed", String(button === chosen));
  root.dataset.above = chosen?.dataset.above ?? "";
  root.dataset.below = chosen?.dataset.below ?? "";
  return chosen?.dataset.legend;
}

function explain() {
  const line = one(root, ".moved-line");
  line.textContent = light() ?? line.dataset.hint ?? "";
  return line.textContent;
}

/** The bar shows from the moment the controls leave the screen, unless others like them are on it. */
function placeDock() {
  const dock = one(root, ".dock");
  const consoles = all(document, ".console").map((part) => part.getBoundingClientRect());
  const inView = consoles.some(({ top, bottom }) => top > -40 && bottom < innerHeight - 60);
  const end = (widgets.at(-1)?.parentElement ?? root).getBoundingClientRect().bottom;
  const wanted = consoles[0].top < 0 && !inView && end > 0;
  dock.hidden = !wanted && !dock.querySelector(":active");
}

function start() {
  // Cases that have just been drawn take their places without sliding.
  root.toggleAttribute("data-sliding", false);
  boxes = readBoxes();
  explain();
  placeDock();
}

start();
root.addEventListener("redrawn", start);
root.addEventListener("moved", (event) => tellMoves(/** @type {CustomEvent} */ (event).detail));
addEventListener("scroll", placeDock, { passive: true });
addEventListener("resize", placeDock);

on(root, "click", "[data-light]", ({ dataset: { light: metric = "" } }) => {
  writeState({ metric: readState().metric === metric ? "" : metric });
  say(explain());
});
on(document, "click", "button.named", ({ dataset: { lights = "" } }) => {
  writeState({ metric: lights });
  if (one(root, ".moved-line").hasAttribute("data-say")) light();
  else explain();
});
