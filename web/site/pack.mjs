/** Runs `scripts/build_site/pack.py` in Pyodide, since only its own Python can compile modules for it. */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Without docstrings and the columns of tracebacks, the compiled modules are much smaller.
const python = await loadPyodide({
  env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1", PYTHONOPTIMIZE: "2" },
});
python.mountNodeFS("/game", "../../src");
python.mountNodeFS("/build", "build");
python.registerJsModule("worker", { engine: {}, kernels: { start: 0 }, database: {}, reportUnsaved() {} });
python.runPython(readFileSync("../../scripts/build_site/pack.py", "utf8"));
python.runPython(`
sys.path += ["/game", "/build/libraries"]
pack(Path("/game/palazzo"), Path("/build"))
`);
