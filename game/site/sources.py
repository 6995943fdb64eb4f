"""Finds the site's sources, in a checkout or in an installed copy."""

import json
import re
from importlib.metadata import distribution
from pathlib import Path

from game.lists import languages
from game.site.files import Files, read_files

PACKAGE = Path(__file__).parent.parent
BROWSER = PACKAGE / "browser"
LIBRARIES = ("chardet", "qrcodegen")


def top_level(name: str) -> str:
    """Return the text of index.html or pyscript.toml, which a wheel carries beside this module."""
    packaged = PACKAGE / "site" / name
    return (packaged if packaged.exists() else PACKAGE.parent / name).read_text("utf-8-sig")


def text(name: str) -> str:
    """Return the text of a file under game/browser, with Unix line ends."""
    return (BROWSER / name).read_text("utf-8")


def script(name: str, facts: object = None) -> str:
    """Return a boot script without its whole-line comments, and with `facts` for __BUILD__."""
    code = re.sub(r"^ *(//.*|/\*\*.*\*/)\n", "", text(f"boot/{name}"), flags=re.M)
    data = json.dumps(facts, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return code.replace("__BUILD__", data)


def shipped_python() -> Files:
    sources = read_files(PACKAGE, "**/*.py")
    sources["lists/languages.py"] = f"NAMES = {languages.NAMES!r}".encode()
    unshipped = ("site/", "browser/boot/start.py")  # start.py is written into the page.
    return {
        f"game/{name}": data for name, data in sources.items() if not name.startswith(unshipped)
    }


def tables(modules: Files) -> Files:
    """Return the tables of words that these compiled modules keep beside them."""
    names = (name.removesuffix(".pyc") + ".txt" for name in modules if name.startswith("game/"))
    paths = {name: PACKAGE.parent / name for name in names}
    return {name: path.read_text("utf-8").encode() for name, path in paths.items() if path.exists()}


def libraries() -> Files:
    """Return the Python and the data of the libraries that the game imports, as installed."""
    paths = (path for name in LIBRARIES for path in distribution(name).files or ())
    return {p.as_posix(): p.read_binary() for p in paths if p.suffix in (".py", ".bin")}


def fingerprint(decks: Path | None) -> int:
    """Return a number that changes when a source file is edited."""
    paths = [*PACKAGE.rglob("*"), *(decks.rglob("*") if decks else ())]
    files = [path for path in paths if "__pycache__" not in path.parts and path.is_file()]
    stamps = tuple((path, path.stat().st_mtime_ns) for path in files)
    return hash((stamps, top_level("index.html"), top_level("pyscript.toml")))
