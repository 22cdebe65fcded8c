// What lasts as long as the tab. A sandboxed frame has no storage, and any storage can be full.

/**
 * Stores a JSON value, or removes it when undefined. False where that is impossible.
 * @param {string} name With its format's version.
 * @param {unknown} value
 */
export function keepInTab(name, value) {
  try {
    if (value === undefined) sessionStorage.removeItem(name);
    else sessionStorage.setItem(name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name */
export function recallFromTab(name) {
  try {
    return JSON.parse(sessionStorage.getItem(name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
