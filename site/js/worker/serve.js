// The worker: takes files and one request at a time from the page, and answers each.
import { boot } from "./interpreter.js";

export { boot };

/** @param {MessagePort} port */
export async function serve(port) {
  /** @type {Record<string, {promise: Promise<Uint8Array>, resolve: (bytes: Uint8Array) => void}>} */
  const files = {};
  /** @param {string} role */
  function file(role) {
    /** @type {(bytes: Uint8Array) => void} */
    let resolve = () => {};
    files[role] ??= { promise: new Promise((given) => (resolve = given)), resolve };
    return files[role];
  }
  port.onmessage = ({ data }) => file(data.role).resolve(data.bytes);
  const { pyodide, launcher, add } = await boot((role) => file(role).promise);

  const added = new Set();
  /** @param {number} share */
  const progress = (share) => port.postMessage({ share });
  port.onmessage = async ({ data: { request, parts, withFile, newFile } }) => {
    port.postMessage({ received: true });
    try {
      if (newFile) launcher.keep(newFile);
      for (const [name, bytes] of parts) {
        if (!added.has(name)) await add(name, bytes);
        added.add(name);
      }
      port.postMessage(JSON.parse(launcher.answer(request, withFile, progress)));
    } catch (error) {
      // Anything but a Python exception leaves the interpreter in an unknown state.
      if (error instanceof pyodide.ffi.PythonError) port.postMessage({ error: String(error) });
      else reportError(error);
    }
  };
  port.postMessage({ ready: true });
}
