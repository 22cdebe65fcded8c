// As each step of an article reaches the reading line, it sets the graphic pinned beside it.
import { all, on } from "./dom.js";
import { readState, writeState } from "./state.js";
import { hasControl, preset } from "./widgets/lookup.js";

/** As in article.css. */
const sideBySide = matchMedia("(width >= 60rem)");
const steps = all(document, ".step");
/** @type {HTMLElement | undefined} */
let current;
/** Until the reader scrolls, the page moves only to where their link points, and its values win. */
let arriving = true;

/** @param {Element} text */
const graphicBeside = (text) => text.closest(".scene")?.querySelector(".graphic");

/** @param {Element} text */
function isPinned(text) {
  const graphic = graphicBeside(text);
  return !!graphic && getComputedStyle(graphic).position === "sticky";
}

/** @param {HTMLElement} step */
function readingLine(step) {
  if (sideBySide.matches) return 0.6 * innerHeight;
  // Halfway down what a graphic pinned above the text leaves free.
  const above = isPinned(step) && graphicBeside(step);
  return (innerHeight + (above ? above.clientHeight : 0)) / 2;
}

/** @param {HTMLElement} step */
function enter(step) {
  const left = current;
  left?.classList.remove("current");
  current = step;
  step.classList.add("current");
  // A graphic that scrolls with the text follows only the reader.
  if (!sideBySide.matches && !graphicBeside(step)?.matches(".pinned")) return;
  // The text on either side of a widget is one step, which must not undo the reader's play.
  if (left?.parentElement === step.parentElement && left.dataset.sets === step.dataset.sets) return;
  for (const [name, value] of new URLSearchParams(step.dataset.sets)) {
    const linked = name in readState();
    // On a phone the thumb that scrolls is the one that drags, so scrolling moves no control.
    if ((arriving && linked) || (hasControl(name) && !sideBySide.matches)) continue;
    preset(name, value);
    if (linked) writeState({ [name]: "" });
  }
}

function followReader() {
  const reached = steps.filter((step) => {
    const { top, height } = step.getBoundingClientRect();
    return height && (top < 0 || (top < innerHeight && top < readingLine(step)));
  });
  const step = (scrollY && reached.at(-1)) || steps[0];
  if (step && step !== current) enter(step);
}

// The styles need each graphic's height: one that is taller than the screen is pinned by its foot.
const measurer = new ResizeObserver((changes) => {
  for (const { target, borderBoxSize } of changes) {
    const scene = /** @type {HTMLElement} */ (target.parentElement);
    scene.style.setProperty("--graphic-height", `${borderBoxSize[0].blockSize}px`);
  }
});
for (const graphic of all(document, ".graphic")) measurer.observe(graphic);

// The values in the text are plain words until this makes buttons of them.
for (const words of all(document, "span[data-set]")) {
  const button = document.createElement("button");
  for (const { name, value } of words.attributes) button.setAttribute(name, value);
  button.append(...words.childNodes);
  words.replaceWith(button);
}

on(document, "click", "button.control", (button) => {
  if (!isPinned(button)) graphicBeside(button)?.scrollIntoView({ block: "nearest" });
});

followReader();
addEventListener("scroll", followReader, { passive: true });
for (const type of ["wheel", "touchstart", "keydown", "pointerdown"]) {
  addEventListener(type, () => (arriving = false), { passive: true, once: true });
}
addEventListener("load", () => setTimeout(() => (arriving = false), 500));
addEventListener("beforeprint", () => {
  for (const fold of all(document, ".fold")) fold.toggleAttribute("open", true);
});
