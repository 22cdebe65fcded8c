// Serves a top-level page from the network when it can, and from its last copy when it cannot.
import { renew } from "./python/store.js";

const PATIENCE_MS = 4000;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {{version: string, pages: string[], product: string}} site */
export function keepOffline({ version, pages, product }) {
  const { scope } = worker.registration;
  // Other sites can share the origin, as they do on github.io.
  const prefix = `pages ${scope} `;
  const current = prefix + version;
  const lang = new URLSearchParams(location.search).get("lang");

  async function install() {
    const wanted = pages.filter((page) => page === "" || page.startsWith(`${lang}/`));
    const cache = await caches.open(current);
    await cache.addAll(wanted.map((page) => new Request(scope + page, { cache: "no-cache" })));
    // The new pages name a new version of our package.
    await renew(`${scope}python/`, product);
    await worker.skipWaiting();
  }

  async function activate() {
    for (const name of await caches.keys()) {
      if (name.startsWith(prefix) && name !== current) await caches.delete(name);
    }
    await worker.clients.claim();
  }

  /** @param {Request} request @param {string} page */
  async function respond(request, page) {
    const fresh = fetch(request, { cache: "no-cache" });
    const kept = await caches.match(page, { cacheName: current }).catch(() => undefined);
    if (!kept) return fresh;
    /** @type {Promise<Response>} */
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
    return Promise.race([fresh.catch(() => kept), late]);
  }

  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(activate()));
  worker.addEventListener("fetch", (event) => {
    const page = event.request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
    if (event.request.mode === "navigate" && pages.includes(page.slice(scope.length))) {
      event.respondWith(respond(event.request, page));
    }
  });
}
