// Python's state, for styles as html[data-python] and for work that should not compete with it.
/** @typedef {"idle" | "loading" | "ready" | "failed"} State */

const { dataset } = document.documentElement;

/** @param {State} state */
export function publishState(state) {
  if (dataset.python === state) return;
  dataset.python = state;
  dispatchEvent(new Event("pythonchange"));
}

/** Settles as soon as Python is in one of these states. @param {State[]} states */
export async function pythonIs(...states) {
  while (!states.some((state) => state === dataset.python)) {
    await new Promise((resolve) => addEventListener("pythonchange", resolve, { once: true }));
  }
}
