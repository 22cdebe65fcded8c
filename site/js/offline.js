// Asks the browser to keep the pages for offline use. Nothing depends on its saying yes.
import { firstOutcome, settings } from "./python/status.js";

const script = `${settings.folder}../service-worker.js?lang=${document.documentElement.lang}`;

addEventListener("load", async () => {
  // Fetching the other pages would compete with Python for the connection.
  if (settings.eager) await firstOutcome;
  try {
    await navigator.serviceWorker.register(script);
  } catch {
    // Private windows, sandboxed frames and plain http all refuse.
  }
});
