// Browsers move a slider as soon as a finger lands on it, even one that is about to scroll.
// Here a touch moves a slider only as a tap, or once it has set off sideways.

/** The width of the thumb in base.css. */
const THUMB = 44;
const DECISIVE_PX = 8;
const STILL_MS = 100;

/** @type {{slider: HTMLInputElement, value: string, x: number, y: number, direction?: "sideways" | "vertical"} | undefined} */
let touch;
let scrolledAt = -Infinity;

/** @param {EventTarget | null} target @returns {target is HTMLInputElement} */
const isSlider = (target) =>
  target instanceof HTMLInputElement && target.type === "range" && !target.disabled;

/** @param {HTMLInputElement} slider @param {"input" | "change"} type */
const fire = (slider, type) => slider.dispatchEvent(new Event(type, { bubbles: true }));

/** @param {HTMLInputElement} slider @param {number} x */
function slideTo(slider, x) {
  const { left, width } = slider.getBoundingClientRect();
  const [low, high, before] = [Number(slider.min || 0), Number(slider.max || 100), slider.value];
  slider.valueAsNumber = low + ((high - low) * (x - left - THUMB / 2)) / (width - THUMB);
  if (touch) touch.value = slider.value;
  if (slider.value !== before) fire(slider, "input");
}

/** @param {TouchEvent} event */
function begin({ target, timeStamp, targetTouches: [finger] }) {
  if (!isSlider(target)) return;
  touch = { slider: target, value: target.value, x: finger.clientX, y: finger.clientY };
  // A finger that stops a moving page is no tap.
  if (timeStamp - scrolledAt < STILL_MS) touch.direction = "vertical";
}

/** @param {TouchEvent} event */
function follow({ target, targetTouches: [finger] }) {
  if (touch?.slider !== target) return;
  const [across, down] = [Math.abs(finger.clientX - touch.x), Math.abs(finger.clientY - touch.y)];
  if (Math.max(across, down) > DECISIVE_PX) {
    touch.direction ??= across > down ? "sideways" : "vertical";
  }
  if (touch.direction === "sideways") slideTo(touch.slider, finger.clientX);
}

/** @param {TouchEvent} event */
function end({ target, type }) {
  const ended = touch;
  if (ended?.slider !== target) return;
  const tapped = type === "touchend" && !ended.direction;
  if (tapped) slideTo(ended.slider, ended.x);
  if (tapped || ended.direction === "sideways") fire(ended.slider, "change");
  // The browser's own change comes after this listener.
  setTimeout(() => {
    if (touch === ended) touch = undefined;
  });
}

/** @param {Event} event */
function undoBrowsersMove(event) {
  if (!event.isTrusted || touch?.slider !== event.target) return;
  event.stopImmediatePropagation();
  touch.slider.value = touch.value;
}

const early = { capture: true, passive: true };
addEventListener("touchstart", begin, early);
addEventListener("touchmove", follow, early);
addEventListener("touchend", end, early);
addEventListener("touchcancel", end, early);
addEventListener("scroll", ({ timeStamp }) => (scrolledAt = timeStamp), early);
addEventListener("input", undoBrowsersMove, early);
addEventListener("change", undoBrowsersMove, early);
