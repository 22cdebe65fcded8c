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
  for (const role in files) delete files[role];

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
      port.postMessage({ reply: JSON.parse(launcher.answer(request, withFile, progress)) });
    } catch (error) {
      // Anything but a Python exception leaves the interpreter in an unknown state.
      if (!(error instanceof pyodide.ffi.PythonError)) return reportError(error);
      const needs = error.message.match(/^launcher\.NotDownloaded: (.*)$/m)?.[1];
      port.postMessage(needs ? { needs: JSON.parse(needs) } : { error: error.message });
    }
  };
  port.postMessage({ ready: true });
}
