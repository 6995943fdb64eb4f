"""Works out which modules the game needs, and compiles them. Runs inside Pyodide: see bytecode.py.

Each archive has a starting module. The archive holds everything that this module imports at the top
of its file, directly or indirectly, except what an earlier archive has. The first archive also gets
every module that is loaded when this script starts. So this script must import only modules that
Pyodide loads anyway.
"""

import ast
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
SOURCE = WORK / "source"  # This has the game, PyScript's package and the libraries.
FROM_THE_PAGE = {"js", "polyscript", "_pyscript", "jsffi"}
# Pyodide loads these but does not need them. They are left out unless the game imports them.
OPTIONAL = {"bz2", "compression", "lzma", "ssl", "_ssl"}
# Each has a starting module, the archive for its code, and the one for its standard library.
STAGES = [
    ("pyscript", "library", "library"),
    ("game.browser.main", "game", "library"),
    ("game.browser.workshop.main", "workshop", "workshop"),
    ("game.browser.table.recordings", "workshop", "workshop"),
    ("game.lists.encoding", "encodings", "encodings"),
    ("game.lists.workbooks.book", "workbooks", "workbooks"),
]
ALONE = {"encodings", "workbooks"}  # Either of these may be loaded without the other.
# chardet decodes with these, and the "File encoding" list offers them.
CODECS = """ascii latin_1 utf_7 cp037 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258
cp850 cp866 cp874 cp932 cp949 big5hkscs euc_jis_2004 gb18030 iso8859_2 koi8_r mac_cyrillic
mac_latin2 mac_roman"""
# No import statement names these modules. The workshop's are for zipfile and json.
BY_NAME = {
    "workshop": [
        *("encodings.cp437", "encodings.utf_8_sig"),
        *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    ],
    "encodings": [
        "importlib.resources._adapters",
        *(f"encodings.{codec}" for codec in CODECS.split()),
    ],
}
IMPORTED_FROM_C = {"strptime": "_strptime"}
# No source is shipped for Python to compare the bytecode with.
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


@cache
def nodes(tree: ast.AST) -> list[ast.AST]:
    return list(ast.walk(tree))


def imports(tree: ast.AST) -> Iterator[tuple[str, list[str]]]:
    """Yield every absolute import in a tree, even those inside functions."""
    for node in nodes(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, []) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module, [alias.name for alias in node.names]


@cache
def names(tree: ast.AST) -> set[str]:
    return {node.id for node in nodes(tree) if isinstance(node, ast.Name)} | {
        node.attr for node in nodes(tree) if isinstance(node, ast.Attribute)
    }


@cache
def own_file(module: str) -> Path | None:
    stem = SOURCE / module.replace(".", "/")
    return next((p for p in (stem / "__init__.py", stem.with_suffix(".py")) if p.exists()), None)


def source_path(module: str) -> str | None:
    stem = module.replace(".", "/")
    return next((p for p in (f"{stem}/__init__.py", f"{stem}.py") if p in IN_STDLIB), None)


@cache
def definitions(module: str) -> dict[str, ast.AST]:
    body = ast.parse(STDLIB.read(path)).body if (path := source_path(module)) else []
    return {n.name: n for n in body if isinstance(n, ast.FunctionDef | ast.ClassDef)}


def load_imports(tree: ast.AST) -> None:
    for module, members in imports(tree):
        if module.partition(".")[0] not in FROM_THE_PAGE and not own_file(module):
            __import__(module, fromlist=members)


def load_late_imports(module: str, used: set[str]) -> None:
    """Import the modules that a library's functions import when the game calls them."""
    defined = definitions(module)
    reached = sorted(used & defined.keys())
    for name in reached:
        with suppress(ImportError):  # Some imports are meant for another platform.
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


def quicker_to_import(tree: ast.Module) -> ast.Module:
    """Return one of the game's modules without the parts that only slow down the start.

    `when` would evaluate a listener's annotations, so they are removed. `dataclass` would write a
    docstring for a class that has none, so each class gets a short one.
    """
    for node in nodes(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.ClassDef) and node.decorator_list:
            node.body += ast.parse(f"__doc__ = {node.name!r}").body
    return tree


def write_bytecode(folder: str, path: str, source: bytes) -> None:
    # Pyodide reads its own docstrings at start.
    optimize = 0 if path.startswith("_pyodide/") else 2
    tree = quicker_to_import(ast.parse(source, path)) if path.startswith("game/") else source
    code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
    target = WORK / "out" / folder / f"{path}c"
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code))


def reached_from(module: str, done: set[Path]) -> Iterator[tuple[Path, ast.Module]]:
    """Yield each of our own files that importing a module runs, with its syntax tree.

    An import inside one of the game's functions is not followed, because that is how the game
    delays a download. An import inside a library's function is followed.
    """
    if parent := module.rpartition(".")[0]:
        yield from reached_from(parent, done)
    if (file := own_file(module)) and file not in done:
        done.add(file)
        tree = ast.parse(file.read_bytes(), str(file.relative_to(SOURCE)))
        yield file, tree
        top = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
        for name, members in imports(ast.Module([*top], []) if module.startswith("game") else tree):
            for each in name, *(f"{name}.{member}" for member in members):
                yield from reached_from(each, done)


def main() -> None:
    for module in [m for m in sys.modules if m.partition(".")[0] in OPTIONAL]:
        del sys.modules[module]
    try:
        raise ValueError  # Reporting an error imports more modules.
    except ValueError:
        traceback.format_exc()
    sitecustomize = SOURCE / "game/browser/boot/sitecustomize.py"
    write_bytecode("library", sitecustomize.name, sitecustomize.read_bytes())

    done: set[Path] = set()
    shipped: set[str] = set()
    for start, archive, library in STAGES:
        for file, tree in reached_from(start, done):
            (load_imports if start == "pyscript" else load_needs)(tree)
            write_bytecode(archive, str(file.relative_to(SOURCE)), file.read_bytes())
        for module in sorted({*sys.modules, *BY_NAME.get(archive, ())} - shipped):
            loader = getattr(sys.modules.get(module), "__loader__", None)
            in_the_wasm = loader is importlib.machinery.FrozenImporter
            if not in_the_wasm and (found := source_path(module)):
                write_bytecode(library, found, STDLIB.read(found))
            if archive in ALONE:
                sys.modules.pop(module, None)
            else:
                shipped.add(module)
    for model in SOURCE.glob("chardet/**/*.bin"):
        (WORK / "out/encodings" / model.relative_to(SOURCE)).write_bytes(model.read_bytes())


if __name__ == "__main__":
    try:
        main()
    except SyntaxError as error:
        raise RuntimeError(f"{error.filename}, line {error.lineno}: {error.msg}") from None
