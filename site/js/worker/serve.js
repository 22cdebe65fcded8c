// The worker: takes files and then one request at a time from the page, and answers each.
import "./touch-points.js";
import { boot } from "./interpreter.js";

export { boot };

/** Boots from the files of the first download, in whatever order they arrive. */
async function bootFromMessages() {
  /** @type {Map<string, any>} */
  const received = new Map();
  const arrivals = new EventTarget();
  self.onmessage = ({ data: { role, content } }) => {
    received.set(role, content);
    arrivals.dispatchEvent(new Event(role));
  };
  /** @param {string} role */
  async function take(role) {
    if (!received.has(role)) await new Promise((go) => arrivals.addEventListener(role, go));
    const content = received.get(role);
    received.delete(role);
    return content;
  }
  return boot(take, await take("packages"));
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
