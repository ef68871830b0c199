// node compile.mjs PYODIDE FOLDER: turns each .py under FOLDER into Pyodide's own bytecode.
import { pathToFileURL } from "node:url";

const [pyodideFolder, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/files", folder);
pyodide.runPython(`
import pathlib, py_compile
for source in sorted(pathlib.Path("/files").rglob("*.py")):
    py_compile.compile(
        source, source.with_suffix(".pyc"), "/".join(source.parts[3:]), doraise=True, optimize=2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    source.unlink()
`);
