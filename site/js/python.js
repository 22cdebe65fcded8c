// The page's way to Python: a queue in which the latest request of each channel wins.
import { download } from "./python/downloads.js";
import { openSession } from "./python/session.js";
import { onRetry, settings, show } from "./python/status.js";

/**
 * @typedef {{widget: string, lang: string, fields: Record<string, string>, action?: string}} Request
 * @typedef {{regions: Record<string, string>, errors: Record<string, string>,
 *   values: Record<string, string>, state: Record<string, string> | null, say: string, data: any}} Reply
 * @typedef {{file?: Blob, onProgress?: (share: number) => void}} Options
 * @typedef {Options & {channel: string, request: string, parts: [string, Uint8Array][],
 *   waitsFor?: "download" | "retry", resolve: (reply: Reply | null) => void,
 *   reject: (error: unknown) => void}} Job
 */

/** Past this, starting afresh is quicker than waiting for an answer that nobody wants. */
const UNWANTED_MS = 3000;

/** @type {Map<string, Job>} */
const jobs = new Map();
/** @type {ReturnType<typeof openSession> | undefined} */
let session;
/** @type {"idle" | "loading" | "ready" | "failed"} */
let state = "idle";
/** @type {Job | undefined} */
let running;
/** @type {Blob | undefined} The file that the worker holds. */
let heldFile;

export function startPython() {
  if (state === "idle") restart();
}

/**
 * Python's reply, or null when a later request on the same channel has replaced this one.
 * @param {string} channel @param {Request} request @param {Options} options
 * @returns {Promise<Reply | null>}
 */
export function ask(channel, request, options = {}) {
  return new Promise((resolve, reject) => {
    const old = jobs.get(channel);
    old?.resolve(null);
    // Reading a file is never wasted while the reader still has that file.
    if (old && old === running && !(old.file && old.file === options.file)) {
      setTimeout(() => old === running && restart(), UNWANTED_MS);
    }
    const job = { ...options, channel, request: JSON.stringify(request), parts: [] };
    jobs.set(channel, { ...job, resolve, reject });
    startPython();
    advance();
  });
}

/** Drops every pending request, and stops the one that is running. */
export function cancel() {
  for (const job of jobs.values()) job.resolve(null);
  jobs.clear();
  if (running) restart();
  else advance();
}

function restart() {
  session?.close();
  running = heldFile = undefined;
  for (const job of jobs.values()) Object.assign(job, { waitsFor: undefined, parts: [] });
  state = "loading";
  session = openSession(receive, (cause) => {
    console.warn(cause);
    state = "failed";
    running = undefined;
    advance();
  });
  advance();
}

/** Shows where things stand, and sends the next request if the worker is free. */
function advance() {
  const pending = [...jobs.values()];
  const waits = pending.map((job) => job.waitsFor);
  if (state !== "ready") return show(state);
  show(waits.includes("retry") ? "failed" : waits.includes("download") ? "loading" : "ready");
  const next = pending.find((job) => !job.waitsFor);
  if (next && !running) send(next);
}

/** @param {Job} job */
async function send(job) {
  running = job;
  const { file, request, parts } = job;
  const asked = session;
  try {
    const newFile = file && file !== heldFile ? await file.arrayBuffer() : undefined;
    if (asked !== session) return;
    heldFile = file ?? heldFile;
    session?.send({ request, parts, newFile, withFile: !!file }, newFile ? [newFile] : []);
  } catch (error) {
    if (asked === session) receive({ error });
  }
}

/** @param {Job} job @param {import("./python/downloads.js").Download[]} files */
async function fetchParts(job, files) {
  const asked = session;
  job.waitsFor = "download";
  const parts = await Promise.all(download(files)).catch(console.warn);
  if (asked !== session) return;
  job.parts = parts?.map((bytes, index) => [files[index].name, bytes]) ?? [];
  job.waitsFor = parts ? undefined : "retry";
  advance();
}

/** @param {{ready?: true, share?: number, needs?: any[], reply?: Reply, error?: unknown}} message */
function receive({ ready, share, needs, reply, error }) {
  const job = running && jobs.get(running.channel) === running ? running : undefined;
  if (share !== undefined) job?.onProgress?.(share);
  if (!(ready || needs || reply || error)) return;
  state = "ready";
  running = undefined;
  if (job && needs) {
    fetchParts(job, needs);
  } else if (job) {
    jobs.delete(job.channel);
    if (reply) job.resolve(reply);
    else job.reject(new Error(String(error)));
  }
  advance();
}

onRetry(restart);
advance();
// After the first paint, so that reading never waits for Python.
if (settings.eager) requestAnimationFrame(() => setTimeout(startPython));
