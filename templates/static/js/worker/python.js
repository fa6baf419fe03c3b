// Starts Pyodide from bytes in memory, so that no host, MIME type or sandbox can get in its way.

import { gunzip, install, unpack } from "./packs.js";

const NOWHERE = "https://pyodide.invalid/";
const LIBRARY = "/library";
/** The end record alone: the library is installed as loose files instead. */
const EMPTY_ZIP = Uint8Array.from({ length: 22 }, (_, i) => [80, 75, 5, 6][i] ?? 0);

/**
 * @typedef {object} Python
 * @property {(question: string, data?: Uint8Array) => any} replies
 * @property {(pack: ArrayBuffer) => Promise<void>} add
 * @property {ArrayBuffer | null} snapshot
 */

/**
 * @param {Promise<ArrayBuffer>} wasm
 * @param {Promise<ArrayBuffer>} core
 * @param {Promise<StartPlan>} plan
 * @returns {Promise<Python>}
 */
export async function startPython(wasm, core, plan) {
  // Begun now, so that it overlaps the unpacking and importing below.
  const compiled = wasm.then((pack) =>
    WebAssembly.compileStreaming(
      new Response(gunzip(pack), { headers: { "Content-Type": "application/wasm" } }),
    ),
  );
  const files = await unpack(await core);
  const [loader, glue] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => importBytes(files.get(name))),
  );
  const [module, { snapshot, makeSnapshot }] = await Promise.all([compiled, plan]);
  // Pyodide asks for two files. With `fetch` gone, nothing in the worker can reach the network.
  self.fetch = async () => new Response(EMPTY_ZIP);

  const pyodide = await new Promise((resolve, reject) => {
    // Pyodide only logs a failure here, and would then wait for ever.
    WebAssembly.instantiateStreaming = (_, imports) => {
      const ready = WebAssembly.instantiate(module, imports);
      ready.catch(reject);
      return ready.then((instance) => ({ instance, module }));
    };
    const options = {
      indexURL: NOWHERE,
      createPyodideModule: glue.default,
      lockFileContents: new TextDecoder().decode(files.get("pyodide.lock")),
      _loadSnapshot: snapshot,
      _makeSnapshot: makeSnapshot,
      env: { PYTHONPATH: LIBRARY },
      fsInit: (/** @type {any} */ fileSystem) => install(fileSystem, LIBRARY, files),
    };
    loader.loadPyodide(options).then(resolve, reject);
  });
  pyodide.runPython("import calc.browser");
  // Taken before JavaScript holds any Python object, which a snapshot could not bring back.
  const taken = makeSnapshot ? pyodide.makeMemorySnapshot().buffer : null;
  const { replies } = pyodide.pyimport("calc.browser");
  const { path_importer_cache: knownFolders } = pyodide.pyimport("sys");
  return {
    replies,
    snapshot: taken,
    async add(pack) {
      install(pyodide.FS, LIBRARY, await unpack(pack));
      knownFolders.clear();
    },
  };
}

/** @param {Uint8Array<ArrayBuffer> | undefined} source */
function importBytes(source) {
  return import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(source))}`);
}
