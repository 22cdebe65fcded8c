// Usage: node stock.js SCRIPT FOLDER [ARGUMENT...]
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder, ...args] = process.argv.slice(2);
// A fixed hash seed gives the same bytes from every build.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/mounted", folder);
pyodide.FS.chdir("/mounted");
pyodide.pyimport("sys").argv.extend(args);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
