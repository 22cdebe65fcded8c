// One worker's life: its start, its messages, and noticing that it has died.
import { download, firstFiles } from "./downloads.js";

const BOOT_MS = 60_000;
const RECEIPT_MS = 10_000;
// A sandboxed frame may start a worker only from a data: address. This one runs the script it is sent.
const LAUNCH = `onmessage=({data,ports})=>import(URL.createObjectURL(new Blob([data],{type:"text/javascript"}))).then(m=>m.serve(ports[0])).catch(reportError)`;

/**
 * @param {(message: any) => void} onMessage
 * @param {(cause: unknown) => void} onFault called at most once, and never after `close`
 */
export function openSession(onMessage, onFault) {
  const { port1: port, port2 } = new MessageChannel();
  /** @type {Worker | undefined} */
  let worker;
  let closed = false;
  let timer = 0;

  function close() {
    closed = true;
    clearTimeout(timer);
    port.onmessage = null;
    worker?.terminate();
  }

  /** @param {unknown} cause */
  function fault(cause) {
    if (closed) return;
    close();
    onFault(cause);
  }

  /** A worker that the system has killed says nothing. @param {number} ms */
  function expectWord(ms) {
    timer = setTimeout(fault, ms, "The worker is silent");
  }

  async function start() {
    if (!self.WebAssembly) throw new Error("No WebAssembly");
    const first = await firstFiles();
    if (closed) return;
    const roles = Object.keys(first);
    const files = download(Object.values(first));
    worker = new Worker(`data:text/javascript,${LAUNCH}`, { type: "module" });
    worker.onerror = (event) => {
      event.preventDefault();
      fault(event.message);
    };
    const sent = roles.map(async (role, index) => {
      const bytes = await files[index];
      if (role === "worker") worker?.postMessage(bytes, [port2]);
      else port.postMessage({ role, bytes });
    });
    await Promise.all(sent);
    expectWord(BOOT_MS);
  }

  port.onmessage = ({ data }) => {
    clearTimeout(timer);
    onMessage(data);
  };
  start().catch(fault);

  return {
    close,
    /** @param {object} message @param {Transferable[]} moved */
    send(message, moved) {
      port.postMessage(message, moved);
      expectWord(RECEIPT_MS);
    },
  };
}
