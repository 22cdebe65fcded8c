// Sandboxed frames share no cache, so the widgets of one article pass Python's files to each other.
import { matchesChecksum } from "./checksum.js";

const GREETING_MS = 1500;
const REPORT_MS = 250;

/** @param {Window} frame @returns {Window[]} */
function framesIn(frame) {
  const children = Array.from({ length: frame.length }, (_, index) => frame[index]);
  return children.flatMap((child) => [child, ...framesIn(child)]);
}

/** @type {Set<Window>} The other frames that have said they are widgets. */
const siblings = new Set();
/** When this frame first wanted a file. Frames lend only to later ones, so none waits in a ring. */
let since = 0;

// Greeting on arrival means that a video or an advert, which never answers, delays nothing later.
const greeted = new Promise((resolve) => {
  const others = top && top !== self ? framesIn(top).filter((frame) => frame !== self) : [];
  setTimeout(resolve, others.length ? GREETING_MS : 0);
  addEventListener("message", ({ data, source }) => {
    if (!data?.beatchanceSays || !source) return;
    const frame = /** @type {Window} */ (source);
    siblings.add(frame);
    if (data.beatchanceSays === "hello") frame.postMessage({ beatchanceSays: "welcome" }, "*");
    if (others.every((other) => siblings.has(other))) resolve(undefined);
  });
  for (const frame of others) frame.postMessage({ beatchanceSays: "hello" }, "*");
});

export function noteFirstNeed() {
  since ||= Date.now() + Math.random();
}

/** @param {Map<string, import("./downloads.js").Transfer>} transfers */
export function lend(transfers) {
  addEventListener("message", async ({ data, ports: [port] }) => {
    if (!data?.beatchanceWants || !port) return;
    const entry = data.since > since && transfers.get(data.beatchanceWants);
    if (!entry) return port.postMessage(null);
    const timer = setInterval(() => port.postMessage(entry.got), REPORT_MS);
    port.postMessage(await entry.bytes.catch(() => null));
    clearInterval(timer);
  });
}

/**
 * The file from another frame, or null when none supplies a copy with the right hash.
 * @param {import("./downloads.js").Download} file
 * @param {(size: number) => void} onProgress
 * @param {number} patience milliseconds to wait for each step of progress
 */
export async function borrow(file, onProgress, patience) {
  if (!crypto.subtle) return null;
  await greeted;
  /** @param {Window} frame @returns {Promise<Uint8Array<ArrayBuffer>>} */
  const askFrame = (frame) =>
    new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      let timer = setTimeout(reject, patience);
      let most = 0;
      port1.onmessage = async ({ data }) => {
        if (typeof data !== "number") {
          port1.close();
          const bytes = data instanceof Uint8Array && data.slice();
          if (bytes && (await matchesChecksum(bytes, file))) resolve(bytes);
          else reject();
        } else if (data > most && data <= file.size) {
          most = data;
          onProgress(data);
          clearTimeout(timer);
          timer = setTimeout(reject, patience);
        }
      };
      frame.postMessage({ beatchanceWants: file.name, since }, "*", [port2]);
    });
  const present = [...siblings].filter((frame) => !frame.closed);
  return Promise.any(present.map(askFrame)).catch(() => null);
}
