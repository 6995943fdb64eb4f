"""The pictures, taken from the Noto emoji package."""

import json
from functools import cache
from typing import Any
from urllib.parse import quote

from game.engine.decks import SETS
from game.site import packages
from game.site.files import Files

_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>'


def pictures() -> Files:
    """A file a set, with one address a line: together they compress far better than apart."""
    return {
        f"pictures/{deck.name}.txt": "\n".join(address(name) for name, _ in deck.pairs).encode()
        for deck in SETS.values()
    }


def address(name: str) -> str:
    noto = _collection()
    return data_address(_SVG.format_map(noto | noto["icons"][name]))


def data_address(svg: str) -> str:
    return "data:image/svg+xml," + quote(svg.replace('"', "'"), " /=:,;'<>()")


@cache
def _collection() -> Any:
    return json.loads(packages.files(packages.NOTO)["icons.json"])
