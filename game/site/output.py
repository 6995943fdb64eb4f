"""Writes the site to a folder, and deletes only what a build made.

index.html and worker.js are replaced last, so a build that is interrupted leaves a working site.
"""

import shutil
import tempfile
from pathlib import Path

from game.site.errors import SiteError
from game.site.files import Files, write_files

RECORD = ".memory-match"  # This file lists the files of the build that is in a folder.


def check_folder(folder: Path) -> None:
    try:
        others = folder.exists() and any(not p.name.startswith(RECORD) for p in folder.iterdir())
        if others and not (folder / RECORD).is_file():
            raise SiteError(f"{folder} holds files that no build made. Choose another --out.")
    except OSError as error:
        raise _unwritable(folder, error) from error


def write_site(folder: Path, site: Files) -> None:
    """Write the site, and leave alone any files that someone added, such as CNAME or .git."""
    check_folder(folder)
    record = folder / RECORD
    try:
        folder.mkdir(parents=True, exist_ok=True)
        old = set(record.read_text("utf-8").splitlines()) if record.exists() else set()
        for stale in folder.glob(f"{RECORD}?*/"):  # A build that was killed leaves these.
            shutil.rmtree(stale)
        with tempfile.TemporaryDirectory(dir=folder, prefix=RECORD) as staging:
            write_files(Path(staging), site)
            record.write_text("\n".join(sorted(old | site.keys())), "utf-8")
            for name in sorted(site, key=lambda name: name in ("index.html", "worker.js")):
                (folder / name).parent.mkdir(exist_ok=True)
                Path(staging, name).replace(folder / name)
        for name in old - site.keys():
            _remove(folder, name)
        record.write_text("\n".join(sorted(site)), "utf-8")
    except OSError as error:
        raise _unwritable(folder, error) from error


def _remove(folder: Path, name: str) -> None:
    path = folder / name
    if path.is_file() and folder.resolve() in path.resolve().parents:
        path.unlink()
        if not any(path.parent.iterdir()):
            path.parent.rmdir()


def _unwritable(folder: Path, error: OSError) -> SiteError:
    return SiteError(f"Cannot write to {folder}: {error.strerror}.")
