// The worker: takes files and then one request at a time from the page, and answers each.
import "./touch-points.js";
import { boot } from "./interpreter.js";

export { boot };

/** Boots from the files of the first download, in whatever order they arrive. */
function bootFromMessages() {
  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  const arrivals = new EventTarget();
  self.onmessage = ({ data: { role, bytes } }) => {
    files.set(role, bytes);
    arrivals.dispatchEvent(new Event(role));
  };
  return boot(async (role) => {
    if (!files.has(role)) await new Promise((resolve) => arrivals.addEventListener(role, resolve));
    const bytes = /** @type {Uint8Array} */ (files.get(role));
    files.delete(role);
    return bytes;
  });
}

async function serve() {
  // The file system throws for each missing file, and stack traces make V8 parse this again.
  Object.assign(Error, { stackTraceLimit: 0 });
  const { pyodide, launcher, add } = await bootFromMessages();
  const added = new Set();
  /** @param {number} share */
  const progress = (share) => postMessage({ share });
  self.onmessage = async ({ data: { request, parts, withFiles, newFiles } }) => {
    postMessage({ received: true });
    try {
      if (newFiles.length) launcher.hold(...newFiles);
      for (const [name, bytes] of parts) {
        if (!added.has(name)) await add(name, bytes);
        added.add(name);
      }
      postMessage(JSON.parse(launcher.answer(request, withFiles, progress)));
    } catch (error) {
      // Anything but a Python exception leaves the interpreter in an unknown state.
      if (error instanceof pyodide.ffi.PythonError) postMessage({ error: error.message });
      else reportError(error);
    }
  };
  postMessage({ ready: true });
}

if ("WorkerGlobalScope" in self) serve().catch(reportError);
