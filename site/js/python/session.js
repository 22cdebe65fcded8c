// One worker's life: its start, its messages, and noticing that it has died.
import { adoptLatest, download } from "./downloads.js";
import { checkBrowser, Fault, faultAtStart } from "./faults.js";
import { mayBeOutdated } from "./network.js";
import { settings } from "./settings.js";
import { decompress, startWorker } from "./workers.js";

const BOOT_MS = 60_000;
const RECEIPT_MS = 10_000;

/** The contents of later parts. @param {import("./downloads.js").Download[]} parts */
export function loadParts(parts) {
  const [decoderArrival, ...arrivals] = download([settings.files.decoder, ...parts]);
  return Promise.all(decompress(decoderArrival, parts, arrivals));
}

/**
 * @param {(message: any) => void} onMessage
 * @param {(cause: unknown) => void} onFault called at most once, and never after `close`
 */
export function openSession(onMessage, onFault) {
  /** @type {Worker | undefined} */
  let worker;
  let closed = false;
  let started = false;
  let timer = 0;

  function close() {
    closed = true;
    clearTimeout(timer);
    worker?.terminate();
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
    // The name is all that a worker can read before its code runs: see worker/touch-points.js.
    worker = startWorker(script, `Python ${navigator.maxTouchPoints}`, (message) =>
      fault(started ? new Fault("stopped", message) : faultAtStart(message)),
    );
    worker.onmessage = ({ data }) => {
      started = true;
      clearTimeout(timer);
      if (!closed) onMessage(data);
    };
  }

  async function start() {
    checkBrowser();
    if (mayBeOutdated()) await adoptLatest();
    const first = Object.fromEntries(settings.first.map((role) => [role, settings.files[role]]));
    const { decoder, worker: script, interpreter, boot, ...packages } = first;
    const archives = { interpreter, boot, ...packages };
    // The packages come last, so that they travel while Python is starting.
    const [decoderArrival, ...arrivals] = download(
      [decoder, script, interpreter, boot],
      Object.values(packages),
    );
    const files = [script, ...Object.values(archives)];
    const [source, ...contents] = decompress(decoderArrival, files, arrivals);
    const launched = source.then((bytes) => {
      launch(bytes);
      worker?.postMessage({ role: "packages", content: Object.keys(packages) });
    });
    const sent = Object.keys(archives).map(async (role, index) => {
      const [content] = await Promise.all([contents[index], launched]);
      worker?.postMessage({ role, content }, [content.buffer]);
    });
    await Promise.all(sent);
    if (!started) expectMessage(BOOT_MS);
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
