"""Compiles Python for the browser. Bytecode must come from Pyodide's own Python, so the
compiler in freeze.py is run by Pyodide under Node."""

import subprocess
import tempfile
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.site import packages
from game.site.errors import SiteError
from game.site.files import Files, read_files, write_files

_RUNNER = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide/pyodide.mjs";

// Tracebacks keep their line numbers; column numbers are not worth their bytes.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/work", ".");
try {
  await pyodide.runPythonAsync(readFileSync("freeze.py", "utf8"));
} catch (error) {
  console.error(error.message.trim().split("\\n").at(-1).replace("RuntimeError: ", ""));
  process.exit(1);
}
"""


class Compiled(NamedTuple):
    library: Files  # the modules of the standard library, Pyodide and PyScript that are needed
    game: Files


@lru_cache(maxsize=1)
def compile_game(sources: tuple[tuple[str, bytes], ...]) -> Compiled:
    inputs = {f"source/{name}": source for name, source in sources}
    for name, data in packages.files(packages.PYSCRIPT).items():
        if name.startswith("src/stdlib/pyscript/"):
            inputs[name.replace("src/stdlib", "source")] = data
    for name, data in packages.files(packages.PYODIDE).items():
        inputs[f"pyodide/{name}"] = data
    inputs["freeze.py"] = Path(__file__).with_name("freeze.py").read_bytes()
    inputs["run.mjs"] = _RUNNER.encode()

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_files(folder, inputs)
        command = [packages.program("node"), "run.mjs"]
        node = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
        if node.returncode:
            raise SiteError(f"Could not compile the game: {node.stderr.strip()[-500:]}")
        return Compiled(read_files(folder / "library"), read_files(folder / "game"))
