// Boots the trimmed Pyodide from bytes that the page has downloaded.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { ZSTDDecoder } from "zstddec";

const SITE = "/lib/python3.14/site-packages";
const NOWHERE = "pyodide://local/";
const zstd = new ZSTDDecoder();

/** @param {Uint8Array} bytes */
async function decompress(bytes) {
  await zstd.init();
  return /** @type {Uint8Array<ArrayBuffer>} */ (zstd.decode(bytes));
}

/**
 * An archive is a line of JSON that lists paths and sizes, then the files' contents.
 * @param {any} FS Emscripten's file system
 * @param {Uint8Array} archive
 */
function unpack(FS, archive) {
  let at = archive.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, at)))) {
    const path = `${SITE}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, archive.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

/**
 * Pyodide and the decoder insist on fetching their own files. The decoder's is in its address, and
 * Pyodide's come by other ways. Any other address is refused: nothing here may use the network.
 * @param {RequestInfo | URL} request
 */
async function fetchNothing(request) {
  const address = String(request);
  if (address.startsWith(NOWHERE)) return new Response();
  if (!address.startsWith("data:")) throw new TypeError("The worker has no network");
  const text = atob(address.slice(address.indexOf(",") + 1));
  return new Response(new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)));
}

/**
 * Hands Pyodide its code. Rejects if that does not compile, which Pyodide would swallow.
 * @param {Promise<WebAssembly.Module>} compiled
 */
function supply(compiled) {
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_source, imports) => {
      const made = compiled.then(async (module) => ({
        module,
        instance: await WebAssembly.instantiate(module, imports),
      }));
      made.catch(reject);
      return made;
    };
  });
}

/** @param {(role: string) => Promise<Uint8Array>} first waits for a file of the first download */
export async function boot(first) {
  globalThis.fetch = fetchNothing;
  // The interpreter compiles in the background while the rest is decompressed.
  const compiled = first("interpreter")
    .then(decompress)
    .then((code) => WebAssembly.compile(code));
  const [stdlib, ...packages] = ["boot", "numpy", "product"].map((role) =>
    first(role).then(decompress),
  );
  const loading = loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    env: { PYTHONPATH: SITE, PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (FS) => unpack(FS, await stdlib),
  });
  await Promise.race([loading, supply(compiled)]);
  const pyodide = await loading;
  for (const archive of packages) unpack(pyodide.FS, await archive);
  const launcher = pyodide.pyimport("launcher");
  launcher.start();

  /** @param {string} name a later download @param {Uint8Array} bytes */
  async function add(name, bytes) {
    if (name.endsWith(".whl")) {
      const path = `/tmp/${name.slice(name.indexOf(".") + 1)}`;
      pyodide.FS.writeFile(path, bytes);
      launcher.start_event_loop();
      await launcher.install(path);
    } else {
      unpack(pyodide.FS, await decompress(bytes));
    }
    launcher.arrived(name);
  }

  return { pyodide, launcher, add };
}
