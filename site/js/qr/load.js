import { one } from "../dom.js";

let failures = 0;

/** @returns {Promise<typeof import("./code.js") | null>} Null when it could not be fetched. */
export async function loadQrCode() {
  // A browser remembers a module that failed, by its whole address.
  const address = new URL(`${one(document, "#qr").dataset.script}#${failures}`, location.href);
  try {
    return await import(address.href);
  } catch {
    failures++;
    return null;
  }
}
