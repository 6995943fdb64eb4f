"""Reads the game's own files, from its archive or by a download when they are first needed."""

import asyncio
import sys
import zlib
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from typing import Literal
from zipimport import zipimporter

from pyodide.ffi import JsException
from pyscript import config, fetch

import game
from game.cards.refusal import Refusal

Part = Literal["workshop", "encodings"]  # These are the names under [later] in pyscript.toml.

_loading: dict[Part, asyncio.Future[None]] = {}


def read(name: str) -> bytes:
    archive = game.__spec__.loader
    assert isinstance(archive, zipimporter)
    return archive.get_data(name)


async def download(address: str, progress: Callable[[int], None] = lambda count: None) -> bytes:
    """Return a file that the build has deflated, and tell `progress` how many bytes have come."""
    for cache in "default", "reload":  # The second try goes past a bad copy in a cache.
        try:
            data, stream = bytearray(), (await fetch(address, cache=cache)).body.getReader()
            while not (chunk := await stream.read()).done:
                data += chunk.value.to_bytes()
                progress(len(data))
            return zlib.decompress(data)
        except (JsException, zlib.error):
            continue
    raise Refusal("not-loaded")


async def load(part: Part) -> None:
    """Make a part's modules importable. Callers that overlap share one download."""
    if part not in _loading:
        _loading[part] = asyncio.ensure_future(_install(part))
    await _loading[part]


async def _install(part: Part) -> None:
    try:
        data = await download(config["later"][part])
    except Refusal:
        del _loading[part]
        raise
    with open(f"/{part}.zip", "wb") as file:  # noqa: PTH123 (naming Path would ship urllib too)
        file.write(data)
    sys.meta_path.append(_Archive(f"/{part}.zip"))


class _Archive:
    """Finds modules in an archive.

    Unlike an entry in `sys.path`, it can add modules to packages that are already loaded.
    """

    def __init__(self, path: str) -> None:
        self._path = path

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return zipimporter("/".join([self._path, *name.split(".")[:-1]])).find_spec(name)
