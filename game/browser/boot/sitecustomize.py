"""Speeds up the start. The build puts it where Python runs it before any of Pyodide's code."""

import gc
import os
import zipimport
from zipimport import zipimporter

_open_archives: dict[str, int] = {}


def get_filename(self: zipimporter, fullname: str) -> str:
    """Return a module's path without reading it. The original method loads each module twice."""
    name = fullname.rpartition(".")[2] + "/__init__" * self.is_package(fullname)
    return f"{self.archive}/{self.prefix}{name}.pyc"


def get_data(archive: str, entry: tuple[str, int, int, int, int]) -> bytes:
    """Return a file from an archive in one read. The original opens the archive each time.

    The build's archives are not compressed, and a file's header is 30 bytes and its name.
    """
    if archive not in _open_archives:
        _open_archives[archive] = os.open(archive, os.O_RDONLY)
    path, _, size, _, offset = entry[:5]
    name = path.removeprefix(f"{archive}/")
    return os.pread(_open_archives[archive], size, offset + 30 + len(name.encode()))


zipimport._get_data = get_data  # type: ignore[attr-defined]
zipimporter.get_filename = get_filename  # type: ignore[method-assign]
gc.disable()  # Starting makes many objects and little garbage. main.py turns this on again.
