// Usage: node stock.js SCRIPT FOLDER [ARGUMENT...]
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder, ...args] = process.argv.slice(2);
const pyodide = await loadPyodide({
  // A fixed hash seed gives the same bytes from every build.
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" },
  // Before Python starts, so that a sitecustomize.py in the folder runs as it does in the worker.
  async fsInit(FS, { sitePackages }) {
    FS.mkdirTree(sitePackages);
    FS.mount(FS.filesystems.NODEFS, { root: folder }, sitePackages);
  },
});
pyodide.FS.chdir(pyodide.pyimport("site").getsitepackages().get(0));
pyodide.pyimport("sys").argv.extend(args);
try {
  pyodide.pyimport("builtins").exec(readFileSync(script, "utf8"), pyodide.globals);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
