// The calculator as the reader left it at each address, kept for as long as the tab lives.
import { keepInTab, recallFromTab } from "../../tab-storage.js";
import { discardFiles } from "./kept-files.js";

/**
 * @typedef {{form: import("./form.js").FormDraft, upload: import("./upload.js").UploadDraft,
 *   unfolded: string[]}} Draft
 * @typedef {{page: number, addresses: string[], draft: Draft}} Entry
 */

const framed = parent !== window;
const NAME = framed ? "beatchance framed calculator 1" : "beatchance calculator 1";
const FORGOTTEN = `${NAME} forgotten`;
/** How many steps Back still find their own draft. */
const MOST_PAGES = 6;
const page = Math.random();

/** The latest first. @returns {Entry[]} */
const stored = () => recallFromTab(NAME) ?? [];

/** @param {Entry[]} entries */
const filesOf = (entries) => entries.flatMap(({ draft }) => draft.upload.kept?.id ?? []);

/** @param {Entry[]} entries */
function store(entries) {
  const before = filesOf(stored());
  if (!keepInTab(NAME, entries.length ? entries : undefined)) return false;
  discardFiles(before.filter((id) => !filesOf(entries).includes(id)));
  return true;
}

/** Whether the tab could keep it. @param {string[]} addresses @param {Draft} draft */
export function keepDraft(addresses, draft) {
  const others = stored().filter(
    (entry) => entry.page !== page && !entry.addresses.every((each) => addresses.includes(each)),
  );
  const entry = { page, addresses, draft };
  if (store([entry, ...others].slice(0, MOST_PAGES)) || store([entry])) return true;
  // With no room for this one, an older draft must not come back in its place.
  store([]);
  return false;
}

/**
 * The draft left at this address, and the last one of all. The calculator's bare address goes on
 * from the last, and so does a reload, whose address may be a keystroke behind. A frame does not,
 * as the last may be another embed's.
 * @param {string} address
 */
export function recallDraft(address) {
  const entries = stored();
  const latest = framed ? undefined : entries[0]?.draft;
  const own = entries.find(({ addresses }) => addresses.includes(address))?.draft;
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const goesOn = !address || arrival?.type === "reload";
  return { own: (goesOn && latest) || own, latest };
}

let lastForgetting = recallFromTab(FORGOTTEN);

export function forgetDrafts() {
  store([]);
  lastForgetting = Date.now();
  keepInTab(FORGOTTEN, lastForgetting);
}

/** Whether a later page of this tab has been told to forget, while this one waited in memory. */
export const wasForgottenSince = () => (recallFromTab(FORGOTTEN) ?? 0) > (lastForgetting ?? 0);
