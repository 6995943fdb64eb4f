"""Assembles the whole site in memory."""

import gzip
import hashlib
import json
import re
from zipfile import ZIP_DEFLATED, ZIP_STORED

from game.site import art, licences, packages, page, sources, translations
from game.site.bytecode import compile_game
from game.site.files import Files, zipped

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# PyScript loads its error plugin in order to switch it off.
PYSCRIPT_FILES = re.compile(r"dist/(core|(core|error)-\w{8})\.js")
ICONS = ("icon.svg", "icon-192.png", "icon-512.png")
UNHASHED = ("manifest.webmanifest", "licenses.txt")


class _Site:
    """Content hashes in the names keep a new page from ever meeting an old file."""

    def __init__(self) -> None:
        self.files: Files = {}
        self.names: dict[str, str] = {}

    def add(self, name: str, data: bytes) -> str:
        stem, suffix = name.split(".")
        self.names[name] = hashed = f"{stem}.{_digest({name: data})}.{suffix}"
        self.files[hashed] = data
        return hashed

    def add_folder(self, name: str, files: Files) -> str:
        folder = f"{name}.{_digest(files)}"
        self.files |= {f"{folder}/{name}": data for name, data in files.items()}
        return folder


def build(fresh: bool = False) -> Files:
    """With `fresh`, the offline copy is used only when the host is gone, so edits show at once."""
    site = _Site()
    catalogues = translations.catalogues()
    python = sources.shipped_python()
    compiled = compile_game(tuple(python.items()))
    locales = {f"locales/{tag}.mo": translations.compiled(c) for tag, c in catalogues.items()}
    site.add("game.zip", zipped(compiled.game | art.pictures() | locales, ZIP_DEFLATED))
    site.add("library.bin", _packed(compiled.library))
    site.add("start.py", python["game/browser/start.py"])
    for name in *ICONS, "watchdog.js":
        site.add(name, (sources.STATIC / name).read_bytes())
    site.add("waiting.js", _script("waiting.js", page.early_words(catalogues)))
    modules = _add_runtime(site)

    files = site.files
    manifest = page.rename(sources.static("manifest.webmanifest"), site.names)
    files |= {"manifest.webmanifest": manifest.encode(), "licenses.txt": licences.notices()}
    html = page.render(files, site.names, modules, catalogues)
    worker = sources.static("worker.js") + str(fresh)
    release = _digest(files | {"index.html": html.encode(), "worker.js": worker.encode()})
    hashes = {name: packages.integrity(data) for name, data in files.items()}
    facts = {"release": release, "files": hashes, "unhashed": UNHASHED, "fresh": fresh}
    return files | {
        "index.html": html.replace("__RELEASE__", release).encode(),
        "worker.js": _script("worker.js", facts),
    }


def _add_runtime(site: _Site) -> list[str]:
    """Add Pyodide, PyScript and the loader that starts them; return the modules it imports."""
    pyodide_package = packages.files(packages.PYODIDE)
    pyodide = site.add_folder("pyodide", {name: pyodide_package[name] for name in PYODIDE_FILES})
    chunks = {
        name.removeprefix("dist/"): data
        for name, data in packages.files(packages.PYSCRIPT).items()
        if PYSCRIPT_FILES.fullmatch(name)
    }
    pyscript = site.add_folder("pyscript", chunks)
    pyscript_modules = [f"{pyscript}/{name}" for name in sorted(chunks, key=len)]  # core.js first

    downloads = [f"{pyodide}/pyodide.asm.wasm"]
    downloads += [site.names[name] for name in ("library.bin", "game.zip", "start.py")]
    facts = {
        "version": packages.PYODIDE.version,
        "lock": json.loads(pyodide_package["pyodide-lock.json"]) | {"packages": {}},
        "pyodide": pyodide,
        "pyscript": pyscript_modules,
        "library": site.names["library.bin"],
        "sizes": {name: len(site.files[name]) for name in downloads},
    }
    site.add("loader.js", _script("loader.js", facts))
    return [f"{pyodide}/pyodide.mjs", f"{pyodide}/pyodide.asm.mjs", *pyscript_modules]


def _packed(library: Files) -> bytes:
    """A plain zip, gzipped whole. It is not named .gz, which some hosts would unpack on the way."""
    return gzip.compress(zipped(library, ZIP_STORED), mtime=0)


def _script(name: str, facts: object) -> bytes:
    return sources.static(name).replace("__BUILD__", json.dumps(facts, ensure_ascii=False)).encode()


def _digest(files: Files) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + files[name])
    return digest.hexdigest()[:10]
