// A reader's files, kept on the device. They are too large for the tab's own storage, so they are
// encrypted, and the tab holds only the key: once it closes, nobody can read them.

/** @typedef {{id: string, key: number[]}} Kept */

const CACHE = "beatchance files 1";
/** A closed tab cannot clear up after itself, so later visits remove what is this old. */
const STALE_MS = 7 * 24 * 3600 * 1000;

/** @param {string} id @param {number} index */
const addressOf = (id, index) => `${location.origin}/beatchance-files/${id}/${index}`;

/** @param {Request} request */
const idOf = ({ url }) => url.split("/").at(-2) ?? "";

/**
 * A key serves one set of files, so each file's place in the set is a nonce that never repeats.
 * @param {"encrypt" | "decrypt"} direction @param {Kept} kept @param {number} index
 * @param {Blob | Response} content
 */
async function cipher(direction, { key }, index, content) {
  const secret = await crypto.subtle.importKey("raw", new Uint8Array(key), "AES-GCM", false, [
    direction,
  ]);
  const method = { name: "AES-GCM", iv: new Uint8Array(12).fill(index) };
  return crypto.subtle[direction](method, secret, await content.arrayBuffer());
}

/** Writing and removing take turns, so that a file forgotten while it is written does not stay. */
let lastChange = Promise.resolve();

/** @param {(cache: Cache) => Promise<void>} change */
function changeCache(change) {
  // Where storage is blocked or full, recallFiles finds nothing and the page asks for the file.
  lastChange = lastChange.then(async () => change(await caches.open(CACHE))).catch(() => {});
}

/** Starts to keep them, and gives what it takes to get them back. @param {Blob[]} files */
export function keepFiles(files) {
  const kept = {
    id: `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))}`,
    key: [...crypto.getRandomValues(new Uint8Array(32))],
  };
  changeCache(async (cache) => {
    for (const [index, file] of files.entries()) {
      const encrypted = await cipher("encrypt", kept, index, file);
      await cache.put(addressOf(kept.id, index), new Response(encrypted));
    }
  });
  return kept;
}

/** All of them, or none. @param {Kept} kept @param {string[]} names */
export function recallFiles(kept, names) {
  const files = names.map(async (name, index) => {
    const encrypted = await caches.match(addressOf(kept.id, index), { cacheName: CACHE });
    if (!encrypted) throw new Error("The file is no longer kept");
    return new File([await cipher("decrypt", kept, index, encrypted)], name);
  });
  return Promise.all(files).catch(() => []);
}

/** @param {(id: string) => boolean} unwanted */
function remove(unwanted) {
  changeCache(async (cache) => {
    for (const request of await cache.keys())
      if (unwanted(idOf(request))) await cache.delete(request);
  });
}

/** @param {string[]} ids */
export function discardFiles(ids) {
  if (ids.length) remove((id) => ids.includes(id));
}

/** @param {string} [inUse] */
export function discardStaleFiles(inUse) {
  remove((id) => id !== inUse && Date.now() - Number.parseInt(id, 10) > STALE_MS);
}
