// Asks the browser to keep the pages for offline use. Nothing depends on its saying yes.
import "./python/ahead.js";
import { folder, savingData, settings } from "./python/settings.js";
import { pythonIs } from "./python/status.js";
import { fetchAhead } from "./python.js";

/** Lets the first answer, and any part that it needs, have the connection to themselves. */
const PAUSE_MS = 1000;
const script = `${folder}../service-worker.js?lang=${document.documentElement.lang}`;

async function keepPages() {
  try {
    await navigator.serviceWorker.register(script);
  } catch {
    // Private windows, sandboxed frames and plain http all refuse.
  }
}

addEventListener("load", async () => {
  if (!settings.eager || savingData()) return keepPages();
  await pythonIs("ready", "failed");
  await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  await pythonIs("ready", "failed");
  keepPages();
  await pythonIs("ready");
  fetchAhead(settings.offline);
});
