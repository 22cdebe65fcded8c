// One worker's life: its start, its messages, and noticing that it has died.
import { download, firstFiles } from "./downloads.js";
import { checkBrowser, Fault, faultAtStart } from "./faults.js";

const BOOT_MS = 60_000;
const RECEIPT_MS = 10_000;

/**
 * @param {(message: any) => void} onMessage
 * @param {(cause: unknown) => void} onFault called at most once, and never after `close`
 */
export function openSession(onMessage, onFault) {
  /** @type {Worker | undefined} */
  let worker;
  let address = "";
  let closed = false;
  let started = false;
  let timer = 0;

  function close() {
    closed = true;
    clearTimeout(timer);
    worker?.terminate();
    URL.revokeObjectURL(address);
  }

  /** @param {unknown} cause */
  function fault(cause) {
    if (closed) return;
    close();
    onFault(cause);
  }

  /** A worker that the system has killed says nothing. @param {number} ms */
  function expectMessage(ms) {
    timer = setTimeout(fault, ms, new Fault("stopped", "in silence"));
  }

  /** @param {Uint8Array<ArrayBuffer>} script */
  function launch(script) {
    if (closed) return;
    address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    // The name is all that a worker can read before its code runs: see worker/touch-points.js.
    worker = new Worker(address, { name: `Python ${navigator.maxTouchPoints}` });
    worker.onmessage = ({ data }) => {
      started = true;
      clearTimeout(timer);
      if (!closed) onMessage(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      fault(started ? new Fault("stopped", event.message) : faultAtStart(event.message));
    };
  }

  async function start() {
    checkBrowser();
    const { worker: script, interpreter, boot, ...packages } = await firstFiles();
    // The packages come last, so that they travel while Python is starting.
    const [arrived, ...arriving] = download([script, interpreter, boot], Object.values(packages));
    const launched = arrived.then(launch);
    const roles = ["interpreter", "boot", ...Object.keys(packages)];
    const sent = roles.map(async (role, index) => {
      const [bytes] = await Promise.all([arriving[index], launched]);
      worker?.postMessage({ role, bytes, roles });
    });
    await Promise.all(sent);
    expectMessage(BOOT_MS);
  }

  start().catch(fault);

  return {
    close,
    /** @param {object} message @param {Transferable[]} moved */
    send(message, moved) {
      worker?.postMessage(message, moved);
      expectMessage(RECEIPT_MS);
    },
  };
}
