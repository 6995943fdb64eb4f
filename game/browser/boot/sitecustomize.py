"""Speeds up the start. The build puts it where Python runs it before any of Pyodide's code."""

import gc
from zipimport import zipimporter


def get_filename(self: zipimporter, fullname: str) -> str:
    """Return a module's path without reading it. The stock method would load each module twice."""
    name = fullname.rpartition(".")[2] + "/__init__" * self.is_package(fullname)
    return f"{self.archive}/{self.prefix}{name}.pyc"


zipimporter.get_filename = get_filename  # type: ignore[method-assign]
gc.disable()  # Starting makes many objects and little garbage. main.py turns this on again.
