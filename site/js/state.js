// A page's state lives in its query string, so a link or a change of language keeps it.

const state = new URLSearchParams(location.search);
let pendingWrite = 0;

/** The current state, by name. */
export const readState = () => Object.fromEntries(state);

/** Every value of a name that an address may repeat. @param {string} name */
export const readRepeated = (name) => state.getAll(name);

/**
 * Sets these names and leaves the rest. An empty value removes its name.
 * @param {Record<string, string>} changes
 */
export function writeState(changes) {
  for (const [name, value] of Object.entries(changes)) {
    if (value) state.set(name, value);
    else state.delete(name);
  }
  carryState();
  // At a pause: a history write costs a drag its frame, and Safari refuses over ten a second.
  clearTimeout(pendingWrite);
  pendingWrite = setTimeout(writeAddress, 150);
}

function writeAddress() {
  const address = new URL(location.href);
  address.search = state.toString();
  try {
    history.replaceState(null, "", address);
  } catch {
    // A sandboxed frame may not touch its address. Its links still carry the state.
  }
  dispatchEvent(new Event("statechange"));
}

function carryState() {
  for (const link of document.querySelectorAll("a")) {
    if ("keepsState" in link.dataset) link.search = state.toString();
  }
}

carryState();
