"""The first Python to run: the build puts it where it is found even before Pyodide's own."""

import gc
from zipimport import zipimporter


def get_filename(self: zipimporter, fullname: str) -> str:
    """The stock method reads and unmarshals a whole module for this, and then again to run it."""
    name = fullname.rpartition(".")[2] + "/__init__" * self.is_package(fullname)
    return f"{self.archive}/{self.prefix}{name}.pyc"


zipimporter.get_filename = get_filename  # type: ignore[method-assign]
gc.disable()  # until the game is ready: starting makes many objects and little garbage
