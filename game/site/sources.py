"""Where the site's sources are, in a checkout or in an installed copy."""

from pathlib import Path

from game.site.files import Files, read_files

PACKAGE = Path(__file__).parent.parent
STATIC = PACKAGE / "browser" / "static"


def top_level(name: str) -> str:
    """index.html or pyscript.toml, which a wheel carries beside this module."""
    packaged = PACKAGE / "site" / name
    return (packaged if packaged.exists() else PACKAGE.parent / name).read_text("utf-8")


def static(name: str) -> str:
    return (STATIC / name).read_text("utf-8")


def shipped_python() -> Files:
    sources = read_files(PACKAGE, "**/*.py")
    return {f"game/{name}": data for name, data in sources.items() if not name.startswith("site/")}


def fingerprint() -> int:
    """Changes when a source is edited."""
    files = [path for path in PACKAGE.rglob("*") if "__pycache__" not in path.parts]
    stamps = tuple((path, path.stat().st_mtime_ns) for path in files if path.is_file())
    return hash((stamps, top_level("index.html"), top_level("pyscript.toml")))
