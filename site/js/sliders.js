// Browsers move a slider as soon as a finger lands on it, even one that is about to scroll.
// Here a touch moves a slider only as a tap, or once it has set off sideways.

/** The width of the thumb in base.css. */
const THUMB = 44;
const DECISIVE_PX = 8;
const TAP_MS = 500;

/** @type {{slider: HTMLInputElement, value: string, x: number, y: number, direction?: "sideways" | "vertical"} | undefined} */
let touch;
let tappedAt = -Infinity;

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
function begin({ target, targetTouches: [finger] }) {
  if (isSlider(target)) {
    touch = { slider: target, value: target.value, x: finger.clientX, y: finger.clientY };
  }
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
function end({ target, timeStamp }) {
  const ended = touch;
  if (ended?.slider !== target) return;
  if (ended.direction === "sideways") fire(ended.slider, "change");
  if (!ended.direction) tappedAt = timeStamp;
  // The browser's own change comes after this listener.
  setTimeout(() => {
    if (touch === ended) touch = undefined;
  });
}

/** A touch that only stops the page from scrolling brings no click. @param {MouseEvent} event */
function tap({ target, timeStamp, clientX }) {
  if (!isSlider(target) || timeStamp - tappedAt > TAP_MS) return;
  slideTo(target, clientX);
  fire(target, "change");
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
addEventListener("click", tap, early);
addEventListener("input", undoBrowsersMove, early);
addEventListener("change", undoBrowsersMove, early);
