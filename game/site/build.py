"""Assembles the whole site in memory."""

import hashlib
import json
import re
import zlib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from game.cards import deckfile
from game.cards.deck import Deck
from game.decks import stored
from game.engine import remembered
from game.engine.bookmark import first_board
from game.engine.options import DEFAULTS, write_options
from game.site import cldr, lessons, licences, packages, packs, page, sources, translations
from game.site.bytecode import compile_game
from game.site.decks import listing, read_folder
from game.site.files import Files, zipped
from game.text.catalogue import ENGLISH

TITLE = "Memory Match"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# PyScript loads its error plugin in order to switch it off.
PYSCRIPT_FILES = re.compile(r"dist/(core|(core|error)-[\w-]{8})\.js")
ICONS = ("icon.svg", "icon-192.png", "icon-512.png")
UNHASHED = ("manifest.webmanifest", "licenses.txt")


class _Site:
    """Collects files. Each name gets a hash, so that a new page never loads an old cached file."""

    def __init__(self) -> None:
        self.files: Files = {}
        self.names: dict[str, str] = {}

    def add(self, name: str, data: bytes) -> str:
        stem, suffix = name.split(".")
        self.names[name] = hashed = f"{stem}.{_digest({name: data})}.{suffix}"
        self.files[hashed] = data
        return hashed

    def add_archive(self, name: str, data: bytes) -> str:
        return self.add(f"{name}.bin", _deflated(data))

    def add_archives(self, folder: str, files: Files) -> None:
        self.add_folder(folder, {f"{name}.bin": _deflated(data) for name, data in files.items()})

    def add_folder(self, name: str, files: Files) -> list[str]:
        """Add a folder. Modules get the ending .js, because some hosts do not know .mjs."""
        self.names[name] = folder = f"{name}.{_digest(files)}"
        named = {f"{folder}/{name.replace('.mjs', '.js')}": data for name, data in files.items()}
        self.files |= named
        return list(named)


def build(
    fresh: bool = False,
    decks: Path | None = None,
    title: str = TITLE,
    choose_first: bool = False,
    report: Callable[[str], None] = lambda line: None,
) -> Files:
    """Return the site's files, and give `report` a line about each of its own decks.

    With `fresh`, the offline copy is used only if the server does not answer, so edits show at
    once.
    """
    site, found = _Site(), read_folder(decks) if decks else {}
    for line in listing(found):
        report(line)
    own = [_add_deck(site, name, *each) for name, each in found.items()]
    catalogues = translations.catalogues()
    locales = {f"locales/{tag}.mo": translations.compiled(c) for tag, c in catalogues.items()}
    data = {
        "game": packs.of_sets() | locales,
        "workshop": {"pictures/index.txt": packs.index()} | cldr.of_page([ENGLISH, *catalogues]),
    }
    data["workshop"] |= lessons.of_every_language()
    site.add_archives("pictures", packs.packs())
    site.add_archives("names", cldr.of_every_language())
    for name, files in compile_game(tuple(sources.shipped_python().items())).items():
        site.add_archive(name, zipped(files | sources.tables(files) | data.get(name, {})))
    for name in ICONS:
        icon = (sources.BROWSER / "icons" / name).read_bytes()
        site.add(name, icon.replace(b"\r\n", b"\n") if name.endswith(".svg") else icon)
    modules = _add_runtime(site, {each.name: each.file for each in own})

    # See browser/panels/home_screen.py for why there are two manifests.
    site.add("any-address.webmanifest", _manifest(title, site))
    files = site.files
    files["manifest.webmanifest"] = _manifest(title, site, start_url="./")
    files["licenses.txt"] = licences.notices()
    html = page.render(
        page.Contents(title, files, site.names, modules, own, catalogues, choose_first)
    )
    worker = sources.script("worker.js", fresh)
    release = _digest(files | {"index.html": html.encode(), "worker.js": worker.encode()})
    hashes = {name: page.any_line_ends(name, data) for name, data in files.items()}
    facts = {"release": release, "files": hashes, "unhashed": UNHASHED, "fresh": fresh}
    return files | {
        "index.html": html.replace(page.RELEASE, release, 1).encode(),
        "worker.js": sources.script("worker.js", facts).encode(),
    }


def _add_deck(site: _Site, name: str, deck: Deck, group: str) -> page.Published:
    """Add a deck's file, and a small one with its first pairs for the chooser to show."""
    file = site.add_archive(f"decks/{name}", deckfile.write(deck))
    cover = site.add_archive(f"covers/{name}", stored.cover(deck))
    opening = write_options(remembered.options(deck.play, DEFAULTS))
    opening["board"] = first_board(deck).name
    return page.Published(name, deck.title, group, file, len(site.files[file]), cover, opening)


def _add_runtime(site: _Site, decks: dict[str, str]) -> list[str]:
    """Add Pyodide, PyScript and the loader that starts them; return the modules it imports."""
    package = packages.files(packages.PYODIDE)
    *pyodide, wasm = site.add_folder("pyodide", {name: package[name] for name in PYODIDE_FILES})
    chunks = {
        name.removeprefix("dist/"): data
        for name, data in packages.files(packages.PYSCRIPT).items()
        if PYSCRIPT_FILES.fullmatch(name)
    }
    pyscript = sorted(site.add_folder("pyscript", chunks), key=len)  # This puts core.js first.
    at_start = wasm, site.names["library.bin"], site.names["game.bin"]

    def sizes(*names: str) -> dict[str, int]:
        return {name: len(site.files[name]) for name in names}

    facts = {
        "version": packages.PYODIDE.version,
        "lock": json.loads(package["pyodide-lock.json"]) | {"packages": {}},
        "pyodide": pyodide,
        "pyscript": pyscript,
        "wasm": wasm,
        "wasmIntegrity": packages.integrity(site.files[wasm]),
        "library": site.names["library.bin"],
        "sizes": sizes(*at_start),
        "decks": {name: sizes(file) for name, file in decks.items()},
        "workshop": sizes(site.names["workshop.bin"]),  # It has the chooser, and reads deck files.
        "later": [name for name in site.files if name.endswith(".bin") and name not in at_start],
    }
    site.add("loader.js", sources.script("loader.js", facts).encode())
    return [*pyodide, *pyscript]


def _manifest(title: str, site: _Site, **more: str) -> bytes:
    manifest = json.loads(sources.text("boot/manifest.webmanifest"))
    icons = [icon | {"src": site.names[icon["src"]]} for icon in manifest["icons"]]
    names = {"name": title, "short_name": title}
    return json.dumps(names | manifest | {"icons": icons} | more).encode()


@lru_cache(maxsize=200)  # Most files are the same in the next build.
def _deflated(data: bytes) -> bytes:
    """Return deflated data. It is not gzip, which some hosts unpack on the way."""
    return zlib.compress(data, 9)


def _digest(files: Files) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + files[name])
    return digest.hexdigest()[:10]
