// Pyodide keeps iPads off wasm-gc, which crashes there. It tells an iPad from a Mac by its touch
// points, which a worker's navigator lacks, so the page passes them in the worker's name.
// This has to run before Pyodide's modules do.
if (!("maxTouchPoints" in /** @type {object} */ (navigator))) {
  Object.defineProperty(navigator, "maxTouchPoints", { value: Number(self.name.split(" ")[1]) });
}
