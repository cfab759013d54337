/** Starts Python, with the game's package and all that `palazzo.browser` needs from JavaScript. */

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import pyodideAddress from "pyodide/pyodide.asm.wasm?url";
import { info } from "pyodide/pyodide-lock.json";
import kernelsAddress from "../../build/kernels.wasm?url";
import packagesAddress from "../../build/packages.zst?url";
import standardAddress from "../../build/standard.zip?url";
import { database } from "./database";
import { loadEngine } from "./engine";
import { loadKernels } from "./kernels";

/** Emscripten's own object behind Pyodide, with Python's memory and C's functions. */
type Emscripten = { HEAPU8: Uint8Array } & Record<`_${string}`, WebAssembly.ImportValue>;

export async function startPython(reportUnsaved: (isUnsaved: boolean) => void) {
  const starting = loadPyodide({
    createPyodideModule,
    indexURL: new URL(".", pyodideAddress).href,
    stdLibURL: standardAddress,
    lockFileContents: JSON.stringify({ info, packages: {} }), // it is to fetch no package by itself
    env: { PYTHONOPTIMIZE: "2" }, // as the modules were compiled
  });
  const emscripten = () => (python as unknown as { _module: Emscripten })._module;
  const [python, packages, engine, kernelsModule] = await Promise.all([
    starting,
    fetch(packagesAddress).then((file) => file.arrayBuffer()),
    loadEngine((): Uint8Array => emscripten().HEAPU8),
    WebAssembly.compileStreaming(fetch(kernelsAddress)),
  ]);
  const kernels = await loadKernels(kernelsModule, (name) => emscripten()[`_${name}`]);
  python.registerJsModule("worker", { engine, kernels, database, reportUnsaved });
  python.unpackArchive(packages, "zstdtar");
  return python;
}
