// Gives each `.py` file in a folder its `.pyc`. Only Pyodide's own Python writes bytecode for it.
import { loadPyodide } from "pyodide";

// Tracebacks keep their lines. Their columns would be a tenth of the download.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/sources", process.argv[2]);
python.runPython(`
import json, pathlib, py_compile

folder = pathlib.Path("/sources")
for file, (name, optimize) in json.loads((folder / "orders.json").read_text()).items():
    py_compile.compile(
        folder / f"{file}.py", folder / f"{file}.pyc", name, doraise=True, optimize=optimize,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
`);
