// Sandboxed frames share no cache, so the widgets of one article pass Python's files to each other.
import { isIntact } from "./intact.js";

/** @typedef {import("./downloads.js").Download} Download */

const FIRST_WORD_MS = 250;
const SILENCE_MS = 5000;

/** When this frame first wanted a file. Frames lend only to later ones, so none waits in a ring. */
let since = 0;

/** @param {Window} frame @returns {Window[]} */
function framesIn(frame) {
  const children = Array.from({ length: frame.length }, (_, index) => frame[index]);
  return children.flatMap((child) => [child, ...framesIn(child)]);
}

/** @param {Map<string, import("./downloads.js").Transfer>} transfers */
export function lend(transfers) {
  addEventListener("message", async ({ data, ports: [port] }) => {
    const entry = transfers.get(data?.beatchanceWants);
    if (!entry || !port || !(data.since > since)) return;
    const sayProgress = () => port.postMessage(entry.got);
    const timer = setInterval(sayProgress, FIRST_WORD_MS);
    sayProgress();
    port.postMessage(await entry.bytes.catch(() => null));
    clearInterval(timer);
  });
}

/**
 * The file from another frame, or nothing when none supplies a copy with the right hash.
 * @param {Download} file @param {(size: number) => void} onProgress
 * @returns {Promise<Uint8Array<ArrayBuffer> | void>}
 */
export async function borrow(file, onProgress) {
  since ||= Date.now() + Math.random();
  const others = top === self ? [] : framesIn(top ?? self).filter((frame) => frame !== self);
  if (!others.length || !crypto.subtle) return;
  return new Promise((resolve) => {
    let timer = setTimeout(resolve, FIRST_WORD_MS);
    let most = -1;
    for (const frame of others) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = async ({ data }) => {
        if (typeof data !== "number") {
          const bytes = data instanceof Uint8Array ? data.slice() : undefined;
          resolve(bytes && (await isIntact(bytes, file)) ? bytes : undefined);
        } else if (data > most && data <= file.size) {
          most = data;
          onProgress(data);
          clearTimeout(timer);
          timer = setTimeout(resolve, SILENCE_MS);
        }
      };
      frame.postMessage({ beatchanceWants: file.name, since }, "*", [port2]);
    }
  });
}
