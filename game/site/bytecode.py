"""Compiles Python for the browser.

Bytecode must come from Pyodide's own Python, so Pyodide runs freeze.py under Node.
"""

import subprocess
import tempfile
from functools import lru_cache
from pathlib import Path

from game.site import packages, sources
from game.site.errors import SiteError
from game.site.files import Files, read_files, write_files

_RUNNER = """
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "./pyodide/pyodide.mjs";

// Tracebacks keep their line numbers; column numbers are not worth their bytes.
const env = { PYTHONNODEBUGRANGES: "1" };
// Left to itself, Pyodide guesses its folder from a stack trace, and parentheses mislead it.
const pyodide = await loadPyodide({ env, indexURL: resolve("pyodide") });
pyodide.mountNodeFS("/work", ".");
try {
  await pyodide.runPythonAsync(readFileSync("freeze.py", "utf8"));
} catch (error) {
  console.error(error.message.trim().split("\\n").at(-1).replace("RuntimeError: ", ""));
  process.exit(1);
}
"""


@lru_cache(maxsize=1)
def compile_game(game: tuple[tuple[str, bytes], ...]) -> dict[str, Files]:
    """Return the files of each archive, by its name. freeze.py says what goes where."""
    inputs = {f"source/{name}": data for name, data in (*game, *sources.libraries().items())}
    for name, data in packages.files(packages.PYSCRIPT).items():
        if name.startswith("src/stdlib/pyscript/"):
            inputs[name.replace("src/stdlib", "source")] = data
    for name, data in packages.files(packages.PYODIDE).items():
        inputs[f"pyodide/{name}"] = data
    inputs["freeze.py"] = Path(__file__).with_name("freeze.py").read_bytes()
    inputs["run.mjs"] = _RUNNER.encode()

    command = [packages.program("node"), "run.mjs"]
    try:
        with tempfile.TemporaryDirectory() as name:
            write_files(Path(name), inputs)
            node = subprocess.run(command, cwd=name, capture_output=True, encoding="utf-8")
            if node.returncode:
                raise SiteError(f"Could not compile the game: {node.stderr.strip()[-500:]}")
            return {path.name: read_files(path) for path in sorted(Path(name, "out").iterdir())}
    except OSError as error:
        reason = f"{error.strerror}. Free some space, or set TMPDIR to another"
        raise SiteError(f"Cannot use the temporary folder: {reason}.") from None
