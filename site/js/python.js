// The page's way to Python. An article fetches the code behind it only when it is first needed.
import { onRetry, showNotice } from "./python/notice.js";
import { folder, savingData, settings } from "./python/settings.js";

/**
 * @typedef {import("./python/queue.js").Request} Request
 * @typedef {import("./python/queue.js").Reply} Reply
 * @typedef {typeof import("./python/queue.js")} Queue
 */

const STALL_MS = 15_000;

/** @type {Queue | undefined} */
let queue;
/** @type {Promise<unknown> | undefined} */
let arrival;
let attempts = 0;
/** @type {{widget: string, resume: (queue: Queue) => void}[]} Questions asked before it arrived. */
const early = [];

/** @param {Queue} arrived */
export function useQueue(arrived) {
  queue = arrived;
  queue.reportTo(showNotice);
  for (const { resume } of early.splice(0)) resume(queue);
}

/** Undefined if it cannot be fetched. */
async function loadQueue() {
  if (queue) return queue;
  // Browsers remember a failed import by its address.
  arrival ??= Promise.race([
    import(`${folder}../python-loader.js?${attempts++}`),
    new Promise((_, reject) => setTimeout(reject, STALL_MS)),
  ]).then(useQueue, () => {
    arrival = undefined;
  });
  await arrival;
  return /** @type {Queue | undefined} */ (queue);
}

async function loadForEarlyQuestions() {
  const widgets = () => early.map(({ widget }) => widget);
  showNotice(widgets());
  if (!(await loadQueue())) showNotice(widgets(), settings.texts.connection);
}

/** @returns {Promise<Queue | undefined>} */
const loadAhead = async () => (savingData() ? queue : loadQueue());

/**
 * Python's reply, or null when a later request on the same channel has replaced this one.
 * @param {string} channel @param {Request} request
 * @param {import("./python/queue.js").Options} [options]
 * @returns {Promise<Reply | null>}
 */
export function ask(channel, request, options) {
  if (queue) return queue.ask(channel, request, options);
  return new Promise((resolve) => {
    const resume = (/** @type {Queue} */ { ask }) => resolve(ask(channel, request, options));
    early.push({ widget: request.widget, resume });
    loadForEarlyQuestions();
  });
}

/** Drops every pending request, and stops the one that is running. */
export const cancel = () => queue?.cancel();

/** For a clear sign that the reader will need Python. */
export const startPython = async () => (await loadAhead())?.start();

/**
 * Starts Python and answers a request in advance. True once others like it need no download.
 * @param {Request} request
 */
export const prepare = async (request) => (await loadAhead())?.prepare(request) ?? false;

/** Puts files on the device, without starting Python. @param {string[]} roles */
export const fetchAhead = async (roles) => (await loadAhead())?.downloadAhead(roles);

onRetry(() => (queue ? queue.retry() : early.length && loadForEarlyQuestions()));
