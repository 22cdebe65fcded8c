// Gets each of Python's files once, from the device, a neighbouring widget or the site.
import { isIntact } from "./intact.js";
import { borrow, joinQueue, lend } from "./neighbours.js";
import { settings, showProgress } from "./status.js";
import { keep, recall } from "./store.js";

/** @typedef {{name: string, size: number, wire: number}} Download */
/** @typedef {{bytes: Promise<Uint8Array<ArrayBuffer>>, file: Download, got: number}} Transfer */

const STALL_MS = 15_000;
const folder = new URL(settings.folder, document.baseURI).href;

/** @type {Map<string, Transfer>} */
const transfers = new Map();
/** @type {Transfer[]} The ones that the progress bar counts. */
let counted = [];
let outdated = false;
let failedBefore = false;

lend(transfers);

function report() {
  let done = 0;
  let total = 0;
  for (const { file, got } of counted) {
    done += (got / file.size) * file.wire;
    total += file.wire;
  }
  showProgress(done, total);
}

let stop = new AbortController();
let stallTimer = 0;

/** One timer for all files, because a host may well send them one after another. */
function expectBytes() {
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => {
    stop.abort();
    stop = new AbortController();
  }, STALL_MS);
}

/** @param {string} name @param {(size: number) => void} onProgress */
async function fromSite(name, onProgress) {
  expectBytes();
  // A bad copy in the browser's cache must not outlive a retry.
  const cache = failedBefore ? "reload" : "default";
  const response = await fetch(folder + name, { signal: stop.signal, cache });
  outdated ||= response.status === 404;
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const chunks = [];
  let size = 0;
  for (const reader = response.body.getReader(); ; ) {
    const { value } = await reader.read();
    if (!value) break;
    expectBytes();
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

/** @param {Download} file @param {(size: number) => void} onProgress */
async function transfer(file, onProgress) {
  try {
    const kept = await recall(folder, file.name);
    if (kept && (await isIntact(kept, file))) {
      onProgress(file.size);
      return kept;
    }
    const bytes =
      (await borrow(file, onProgress, STALL_MS)) ?? (await fromSite(file.name, onProgress));
    if (!(await isIntact(bytes, file))) throw new Error(`${file.name} is damaged`);
    onProgress(file.size);
    keep(folder, file.name, new Response(bytes));
    return bytes;
  } catch (error) {
    transfers.delete(file.name);
    failedBefore = true;
    throw error;
  }
}

/** Starts several files together, under one progress bar. @param {Download[]} files */
export function download(files) {
  joinQueue();
  counted = files.map((file) => {
    /** @param {number} size */
    function onProgress(size) {
      entry.got = size;
      report();
    }
    /** @type {Transfer} */
    const entry = transfers.get(file.name) ?? { file, got: 0, bytes: transfer(file, onProgress) };
    transfers.set(file.name, entry);
    return entry;
  });
  report();
  return counted.map((entry) => entry.bytes);
}

/** The first download by role. After a deploy has removed the page's own, it is the site's latest. */
export async function firstFiles() {
  if (outdated) {
    settings.first = JSON.parse(new TextDecoder().decode(await fromSite("latest.json", report)));
    outdated = false;
  }
  return settings.first;
}
