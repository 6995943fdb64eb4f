"""Reads the game's own files, from its archive or by a download when they are first needed."""

import asyncio
import sys
import zlib
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from typing import Literal
from zipimport import zipimporter

from pyodide.ffi import JsException
from pyscript import config, window
from pyscript.ffi import to_js

import game
from game.browser import release
from game.browser.waiting import on_stall
from game.cards.refusal import Refusal

# These are archives under [later] in pyscript.toml.
Part = Literal["workshop", "encodings", "workbooks"]
Download = asyncio.Future[Refusal | None]  # Its result is None, or the reason why it failed.

_downloads: dict[str, Download] = {}
_stalled: set[str] = set()


def read(name: str, part: Part | None = None) -> bytes:
    """Return a file from the game's own archive, or from a part that has been loaded."""
    archive = zipimporter(f"/{part}.zip") if part else game.__spec__.loader
    assert isinstance(archive, zipimporter)
    return archive.get_data(name)


async def download(address: str, progress: Callable[[int], None] = lambda count: None) -> bytes:
    """Download and decompress a file. The `progress` callback gets the number of bytes so far."""
    # The second try skips the browser's cache, which may have a damaged or stalled copy.
    for cache in ["reload"] if address in _stalled else ["default", "reload"]:
        try:
            if (data := await _received(address, cache, progress)) is not None:
                return zlib.decompress(data)
        except (JsException, zlib.error):
            continue
        if cache == "reload":
            raise Refusal("outdated" if await release.is_outdated() else "not-on-site")
    raise Refusal("not-loaded")


async def _received(address: str, cache: str, progress: Callable[[int], None]) -> bytearray | None:
    """Return a file's bytes, or None if the host does not have it."""
    data, stop = bytearray(), window.AbortController.new()
    try:
        with on_stall(stop.abort, lambda: len(data)):
            response = await window.fetch(address, to_js({"cache": cache, "signal": stop.signal}))
            if response.status in (404, 410):
                return None
            stream = response.body.getReader()
            while not (chunk := await stream.read()).done:
                data += chunk.value.to_bytes()
                progress(len(data))
    except JsException:
        if not stop.signal.aborted:
            raise
        _stalled.add(address)
        raise Refusal("stalled") from None
    return data


def once(address: str, use: Callable[[bytes], None]) -> Download:
    """Download a file and pass it to `use`, unless that has been done or has already begun."""

    async def run() -> Refusal | None:
        try:
            use(await download(address))
        except Refusal as refusal:
            del _downloads[address]
            return refusal
        return None

    if address not in _downloads:
        _downloads[address] = asyncio.ensure_future(run())
    return _downloads[address]


async def ended(downloads: Sequence[Download]) -> None:
    """Wait until each download has arrived or failed."""
    for each in downloads:
        await asyncio.shield(each)  # A caller that is cancelled must not stop it for the others.


async def arrived(needed: Sequence[Download], optional: Sequence[Download] = ()) -> None:
    """Wait for downloads. Raise a `Refusal` if a needed one fails, or if any of them stalls."""
    await ended([*needed, *optional])
    for each in *needed, *optional:
        if (refusal := each.result()) and (each in needed or refusal.cause == "stalled"):
            raise refusal


async def load(part: Part) -> None:
    """Download a part, and make its modules importable."""
    await arrived([once(config["later"][part], lambda data: _install(part, data))])


def has(part: Part) -> bool:
    return (download := _downloads.get(config["later"][part])) is not None and download.done()


def _install(part: Part, data: bytes) -> None:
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
