// Asks the browser to keep the pages for offline use. Nothing depends on its saying yes.
import { settings } from "./python/status.js";

const script = `${settings.folder}../service-worker.js?lang=${document.documentElement.lang}`;

addEventListener("load", async () => {
  try {
    await navigator.serviceWorker.register(script);
  } catch {
    // Private windows, sandboxed frames and plain http all refuse.
  }
});
