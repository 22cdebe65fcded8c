// What lasts as long as the tab. A sandboxed frame has no storage, and any storage can be full.

function storage() {
  // The snippet builder measures a widget in a frame of this name, as a new reader will find it.
  if (window.name === "new-reader") throw new Error("A new reader has nothing kept");
  return sessionStorage;
}

/**
 * Stores a JSON value, or removes it when undefined. False where that is impossible.
 * @param {string} name With its format's version.
 * @param {unknown} value
 */
export function keepInTab(name, value) {
  try {
    if (value === undefined) storage().removeItem(name);
    else storage().setItem(name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name */
export function recallFromTab(name) {
  try {
    return JSON.parse(storage().getItem(name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
