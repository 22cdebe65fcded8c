// Asks the browser to keep the pages for offline use. Nothing depends on its saying yes.
import { settings } from "./python/settings.js";
import { pythonIs } from "./python/status.js";

const script = `${settings.folder}../service-worker.js?lang=${document.documentElement.lang}`;

addEventListener("load", async () => {
  // Fetching the other pages would compete with Python for the connection.
  if (settings.eager) await pythonIs("ready", "failed");
  try {
    await navigator.serviceWorker.register(script);
  } catch {
    // Private windows, sandboxed frames and plain http all refuse.
  }
});
