"""Reads tables of words from the text file that has the same name as a module.

A table begins with its name in square brackets. A row is a key, a colon and words. A later line
with the same key continues the row. A line that begins with # is a comment.
"""

from typing import Any


def beside(module: Any) -> dict[str, dict[str, str]]:
    """Return the tables of the module with this `__spec__`, from its folder or its archive."""
    tables: dict[str, dict[str, str]] = {}
    data = module.loader.get_data(module.origin.rpartition(".")[0] + ".txt")
    for line in data.decode().splitlines():
        if line.startswith("["):
            table = tables[line.strip("[]")] = {}
        elif line and not line.startswith("#"):
            key, words = line.split(": ", 1)
            table[key] = f"{table.get(key, '')} {words}".strip()
    return tables
