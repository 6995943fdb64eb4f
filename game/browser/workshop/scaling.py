"""Turns picked files into photos: whole, upright and small, with none of the camera's data."""

from collections.abc import Callable
from math import ceil, log2

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from game.browser.dom import Element
from game.cards import imagefile
from game.cards.card import Photo
from game.cards.deck import MAX_PHOTOS
from game.cards.refusal import Cause, Refusal
from game.text import making
from game.text.refusals import refused

MAX_MEGABYTES = 50
MAX_MEGAPIXELS = 250  # phones' cameras reach 200
SIDE = 512  # pixels, the longer way: sharp on the largest card of a phone, and on paper


async def photos_from(
    files: list[Element], progress: Callable[[str], None]
) -> tuple[list[Photo], str]:
    """The photos, each once, and one notice for all the files that gave none.

    They are done one at a time, as a decoded photo takes some 50 MB.
    """
    if len(files) > MAX_PHOTOS:
        raise Refusal("too-many-photos", limit=MAX_PHOTOS)
    photos: dict[Photo, None] = {}
    failed: dict[Cause, list[str]] = {}
    for number, file in enumerate(files, 1):
        progress(making.photo_progress(number, len(files)))
        try:
            photos[Photo(await scaled(file))] = None
        except Refusal as refusal:
            failed.setdefault(refusal.cause, []).append(file.name)
    progress("")
    notices = (refused(fault(cause, names)) for cause, names in failed.items())
    return list(photos), " ".join(notices)


def fault(cause: Cause, names: list[str]) -> Refusal:
    return Refusal(cause, names=making.files(names), limit=MAX_MEGABYTES, pixels=MAX_MEGAPIXELS)


async def scaled(file: Element) -> bytes:
    """A PNG if any of it is transparent, and else a JPEG."""
    if file.size > MAX_MEGABYTES * 1_048_576:
        raise Refusal("photo-too-big")
    image = window.Image.new()
    image.src = address = window.URL.createObjectURL(file)
    try:
        # Loading reads the size from the header. No pixel is decoded yet.
        if (await window.Promise.new(lambda settle, _: _on_arrival(image, settle))).type != "load":
            raise Refusal("photo-unreadable")
        if file.type == "image/svg+xml":  # in an <img> it runs no script and fetches nothing
            return await _encoded(_drawn(image, *_size(image, enlarge=True)))
        if image.naturalWidth * image.naturalHeight > MAX_MEGAPIXELS * 1e6:
            raise Refusal("photo-too-big")
        return await _encoded(await _shrunk(file, *_size(image, enlarge=False)))
    except JsException:
        raise Refusal("photo-unreadable") from None
    finally:
        window.URL.revokeObjectURL(address)


def _on_arrival(image: Element, settle: Element) -> None:
    image.onload = image.onerror = settle


def _size(image: Element, enlarge: bool) -> tuple[int, int]:
    width, height = image.naturalWidth or SIDE, image.naturalHeight or SIDE
    scale = SIDE / max(width, height, 0 if enlarge else SIDE)
    return max(1, round(width * scale)), max(1, round(height * scale))


async def _shrunk(file: Element, width: int, height: int) -> Element:
    """In halves, as Firefox and WebKit skip pixels when they shrink by more."""
    bitmap = await window.createImageBitmap(file)  # which heeds the camera's orientation
    try:
        halvings = min(3, max(0, ceil(log2(bitmap.width / width)) - 1))
        canvas = bitmap
        for left in range(halvings, -1, -1):
            larger, canvas = canvas, _drawn(canvas, width << left, height << left)
            if larger is not bitmap:
                larger.width = 0  # frees its pixels now
        return canvas
    finally:
        bitmap.close()


def _drawn(source: Element, width: int, height: int) -> Element:
    canvas = window.OffscreenCanvas.new(width, height)
    context = canvas.getContext("2d", to_js({"willReadFrequently": True}))
    context.drawImage(source, 0, 0, width, height)
    return canvas


async def _encoded(canvas: Element) -> bytes:
    pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data
    clear = pixels.to_bytes()[3::4].strip(b"\xff")
    kind = {"type": "image/png"} if clear else {"type": "image/jpeg", "quality": 0.85}
    encoded = await canvas.convertToBlob(to_js(kind))
    return imagefile.stripped((await encoded.arrayBuffer()).to_bytes())
