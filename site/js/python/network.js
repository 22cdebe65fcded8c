// Fetches a file from the site, and names the cause when that fails.
import { Fault, lacksCors } from "./faults.js";
import { folder } from "./settings.js";

/** The files of the site's latest deploy, by role. */
export const MANIFEST = "latest.json";

let cacheIsSuspect = false;
let fileWasMissing = false;

/** A bad copy in the browser's cache must not outlive a retry. Half of a good one is resumed. */
export function distrustCache() {
  cacheIsSuspect = true;
}

/** Whether a deploy may have removed the files that this page knows. */
export const mayBeOutdated = () => fileWasMissing;

/** @param {ReadableStream<Uint8Array>} body @param {(size: number) => void} onProgress */
async function readAll(body, onProgress) {
  const chunks = [];
  let size = 0;
  for (const reader = body.getReader(); ; ) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
    onProgress(size);
  }
  const bytes = new Uint8Array(size);
  for (const chunk of chunks.reverse()) {
    size -= chunk.length;
    bytes.set(chunk, size);
  }
  return bytes;
}

/** @param {string} name @param {AbortSignal} signal @param {(size: number) => void} onProgress */
export async function fromSite(name, signal, onProgress) {
  const cache = cacheIsSuspect ? "reload" : "default";
  const response = await fetch(folder + name, { signal, cache }).catch(async (error) => {
    throw new Fault((await lacksCors(folder + MANIFEST, signal)) ? "cors" : "connection", error);
  });
  fileWasMissing ||= response.status === 404;
  if (!response.ok || !response.body) throw new Fault("server", `${name}: ${response.status}`);
  return readAll(response.body, onProgress).catch((error) => {
    throw new Fault("connection", error);
  });
}
