// Gets each of Python's files once, from the device, a neighbouring widget or the site.
import { isIntact } from "./checksum.js";
import { borrow, joinQueue, lend } from "./sibling-frames.js";
import { firstOutcome, settings, showProgress } from "./status.js";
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

/** @param {Download} file @param {(size: number) => void} onProgress @param {unknown} turn */
async function transfer(file, onProgress, turn) {
  try {
    await turn;
    const kept = await recall(folder, file.name);
    if (kept && (await isIntact(kept, file))) {
      onProgress(file.size);
      return kept;
    }
    const bytes =
      (await borrow(file, onProgress, STALL_MS)) ?? (await fromSite(file.name, onProgress));
    if (!(await isIntact(bytes, file))) throw new Error(`${file.name} is damaged`);
    onProgress(file.size);
    // Writing to disk now would slow the start.
    firstOutcome.then(() => keep(folder, file.name, new Response(bytes)));
    return bytes;
  } catch (error) {
    transfers.delete(file.name);
    failedBefore = true;
    throw error;
  }
}

/** @param {Download} file @param {unknown} [turn] to be awaited first */
function begin(file, turn) {
  /** @param {number} size */
  function onProgress(size) {
    entry.got = size;
    report();
  }
  /** @type {Transfer} */
  const entry = transfers.get(file.name) ?? {
    file,
    got: 0,
    bytes: transfer(file, onProgress, turn),
  };
  transfers.set(file.name, entry);
  return entry;
}

/**
 * Gets files under one progress bar: `files` all at once, and `afterwards` when they have arrived.
 * @param {Download[]} files @param {Download[]} afterwards
 */
export function download(files, afterwards = []) {
  joinQueue();
  const urgent = files.map((file) => begin(file));
  const turn = Promise.allSettled(urgent.map((entry) => entry.bytes));
  counted = [...urgent, ...afterwards.map((file) => begin(file, turn))];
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
