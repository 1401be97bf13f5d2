// Compiles the Python under a folder to bytecode, with the Python that the browser will run.
// Usage: node compile.mjs PYODIDE_FOLDER FOLDER [--without-docstrings]
import { pathToFileURL } from "node:url";

process.on("uncaughtException", (error) => {
  console.error(`error: ${error.message.trim().split("\n").at(-1)}`);
  process.exit(1);
});
const [home, folder, withoutDocstrings] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${home}/pyodide.mjs`));
// A traceback's column numbers take up a sixth of the bytecode.
const pyodide = await loadPyodide({ indexURL: `${home}/`, env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/source", folder);
pyodide.runPython(`
import py_compile
from pathlib import Path

for file in list(Path("/source").rglob("*.py")):
    py_compile.compile(
        str(file),
        f"{file}c",
        "/".join(file.parts[2:]),
        doraise=True,
        optimize=${withoutDocstrings ? 2 : 0},
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    file.unlink()
`);
