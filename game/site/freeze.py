"""Works out which modules the game needs, and compiles them. Runs inside Pyodide: see bytecode.py.

What is needed is whatever is loaded once Pyodide has started and every import in the game and in
PyScript has been carried out. So this file imports nothing of its own before it takes that list.
"""

import ast
import codecs
import importlib.machinery
import importlib.util
import marshal
import sys
import traceback
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from zipfile import ZipFile

WORK = Path("/work")
STDLIB = ZipFile(next(path for path in sys.path if path.endswith(".zip")))
IN_STDLIB = set(STDLIB.namelist())
FROM_THE_PAGE = {"game", "pyscript", "js", "polyscript", "_pyscript", "jsffi"}
# Loaded at start only because they exist. They come back if the game imports them.
OPTIONAL = {"bz2", "compression", "lzma", "ssl", "_ssl"}
IMPORTED_FROM_C = {"strptime": "_strptime"}
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)  # no source is shipped to compare with


def imports(tree: ast.AST) -> Iterator[tuple[str, list[str]]]:
    """Every absolute import, however deep in a function."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, []) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module, [alias.name for alias in node.names]


def names(tree: ast.AST) -> set[str]:
    nodes = list(ast.walk(tree))
    return {node.id for node in nodes if isinstance(node, ast.Name)} | {
        node.attr for node in nodes if isinstance(node, ast.Attribute)
    }


def source_path(module: str) -> str | None:
    stem = module.replace(".", "/")
    return next((p for p in (f"{stem}/__init__.py", f"{stem}.py") if p in IN_STDLIB), None)


@cache
def definitions(module: str) -> dict[str, ast.AST]:
    body = ast.parse(STDLIB.read(path)).body if (path := source_path(module)) else []
    return {n.name: n for n in body if isinstance(n, ast.FunctionDef | ast.ClassDef)}


def load_imports(tree: ast.AST) -> None:
    for module, members in imports(tree):
        if module.partition(".")[0] not in FROM_THE_PAGE:
            __import__(module, fromlist=members)


def load_late_imports(module: str, used: set[str]) -> None:
    """Library functions often import when called: follow those that the game can reach."""
    defined = definitions(module)
    reached = sorted(used & defined.keys())
    for name in reached:
        with suppress(ImportError):  # meant for another platform
            load_imports(defined[name])
        reached += sorted(names(defined[name]) & defined.keys() - set(reached))


def load_needs(tree: ast.AST) -> None:
    used = names(tree)
    load_imports(tree)
    for module, members in imports(tree):
        for name in module, *(f"{module}.{member}" for member in members):
            load_late_imports(name, used)
    for name in used & IMPORTED_FROM_C.keys():
        importlib.import_module(IMPORTED_FROM_C[name])
    for node in ast.walk(tree):  # codecs are imported by name
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and len(node.value) > 3:
            with suppress(LookupError, ValueError):
                codecs.lookup(node.value)


def write_bytecode(folder: str, path: str, source: bytes) -> None:
    # Pyodide reads its own docstrings at start.
    optimize = 0 if path.startswith("_pyodide/") else 2
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    target = WORK / folder / f"{path}c"
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code))


def main() -> None:
    for module in [m for m in sys.modules if m.partition(".")[0] in OPTIONAL]:
        del sys.modules[module]
    try:
        raise ValueError  # reporting an error imports more
    except ValueError:
        traceback.format_exc()

    for file in sorted((WORK / "source").rglob("*.py")):
        path, source = str(file.relative_to(WORK / "source")), file.read_bytes()
        tree = ast.parse(source, path)
        if file.name == "sitecustomize.py":
            write_bytecode("library", file.name, source)
        elif path.startswith("game/"):
            load_needs(tree)
            write_bytecode("game", path, source)
        else:
            load_imports(tree)
            write_bytecode("library", path, source)

    for module in sorted(sys.modules):
        loader = getattr(sys.modules[module], "__loader__", None)
        in_the_wasm = loader is importlib.machinery.FrozenImporter
        if not in_the_wasm and (found := source_path(module)):
            write_bytecode("library", found, STDLIB.read(found))


if __name__ == "__main__":
    try:
        main()
    except SyntaxError as error:
        raise RuntimeError(f"{error.filename}, line {error.lineno}: {error.msg}") from None
