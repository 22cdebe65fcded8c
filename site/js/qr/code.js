// Draws a QR code. It is a file of its own, which a page fetches only when a code is wanted.
import { generate } from "lean-qr";

const TOO_MUCH_DATA = 4;
const SIDE_PX = 1000;
/** Beyond this many squares a side, a phone must be close to the code to read it. */
const DENSE = 100;

/**
 * A black-on-white PNG, or null when the text does not fit.
 * @param {string} text
 */
export function draw(text) {
  try {
    const code = generate(text);
    const scale = Math.ceil(SIDE_PX / code.size);
    return { src: code.toDataURL({ off: [255, 255, 255], scale }), dense: code.size > DENSE };
  } catch (error) {
    if (/** @type {{code?: number}} */ (error).code === TOO_MUCH_DATA) return null;
    throw error;
  }
}
