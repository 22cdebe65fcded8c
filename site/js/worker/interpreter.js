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
 * Pyodide and the decoder insist on fetching their own files. This answers for them and refuses
 * every other address, so nothing in the worker can fetch from the network.
 * @param {() => Promise<Uint8Array<ArrayBuffer>>} wasm
 */
function replaceFetch(wasm) {
  globalThis.fetch = async (request) => {
    const address = String(request);
    if (address.startsWith("data:")) {
      const text = atob(address.slice(address.indexOf(",") + 1));
      return new Response(new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)));
    }
    if (!address.startsWith(NOWHERE)) throw new TypeError("The worker has no network");
    const body = address.endsWith(".wasm") ? await wasm() : "";
    return new Response(body, { headers: { "Content-Type": "application/wasm" } });
  };
}

/** Pyodide would swallow a failure to compile, and wait for ever. */
function compilationFailure() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = instantiate(...given);
      instance.catch(reject);
      return instance;
    };
  });
}

/** @param {(role: string) => Promise<Uint8Array>} first waits for a file of the first download */
export async function boot(first) {
  replaceFetch(() => first("interpreter").then(decompress));
  const stdlib = await first("boot").then(decompress);
  const loading = loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    env: { PYTHONPATH: SITE, PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (FS) => unpack(FS, stdlib),
  });
  await Promise.race([loading, compilationFailure()]);
  const pyodide = await loading;
  for (const role of ["numpy", "product"]) unpack(pyodide.FS, await first(role).then(decompress));
  const launcher = pyodide.pyimport("launcher");
  launcher.start();

  /** @param {string} name a later download @param {Uint8Array} bytes */
  async function add(name, bytes) {
    if (name.endsWith(".whl")) {
      const path = `/tmp/${name.slice(name.indexOf(".") + 1)}`;
      pyodide.FS.writeFile(path, bytes);
      await launcher.install(path);
    } else {
      unpack(pyodide.FS, await decompress(bytes));
    }
    launcher.arrived(name);
  }

  return { pyodide, launcher, add };
}
