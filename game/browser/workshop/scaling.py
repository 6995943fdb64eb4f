"""Turns picked files into photos that are upright and small, with none of the camera's data."""

from math import ceil, log2

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from game.browser import faces
from game.browser.dom import Element
from game.cards import imagefile
from game.cards.cropping import Frame
from game.cards.deck import MAX_PAIRS, MAX_PHOTOS
from game.cards.imagefile import MAX_MEGABYTES
from game.cards.refusal import Cause, Refusal
from game.text import making

MAX_MEGAPIXELS = 250  # The cameras of phones reach 200.
SIDE = 512  # This many pixels on the longer side look sharp on a phone, and on paper.
_Part = tuple[int, ...]  # left, top, width and height, or nothing for the whole picture

# This has the file that each scaled photo came from, so that a crop can be cut from all its pixels.
originals: dict[bytes, Element] = {}


def fault(cause: Cause, names: list[str]) -> Refusal:
    limit = {"too-many-photos": MAX_PHOTOS, "too-many-pairs": MAX_PAIRS}.get(cause, MAX_MEGABYTES)
    return Refusal(cause, names=making.files(names), limit=limit, pixels=MAX_MEGAPIXELS)


async def checked(data: bytes) -> bytes:
    """Return a deck file's photo. It is scaled and cleaned, unless that has been done already."""
    if not imagefile.is_prepared(data):  # A deck made by hand may hold a camera's own files.
        return await scaled(faces.blob(data, "image/svg+xml" if b"<svg" in data[:1000] else ""))
    try:
        (await window.createImageBitmap(faces.blob(data))).close()
    except JsException:
        raise Refusal("photo-unreadable") from None
    return data


async def scaled(file: Element) -> bytes:
    """Return a small copy of a picture: a PNG if any of it is transparent, or else a JPEG."""
    if file.size > MAX_MEGABYTES * 1_048_576:
        raise Refusal("photo-too-big")
    image = window.Image.new()
    image.src = address = window.URL.createObjectURL(file)
    try:
        if not await has_loaded(image):
            raise Refusal("photo-unreadable")
        if file.type == "image/svg+xml":  # In an <img> it runs no script and fetches nothing.
            return await _encoded(_drawn(image, *_size(image, enlarge=True)))
        if image.naturalWidth * image.naturalHeight > MAX_MEGAPIXELS * 1e6:
            raise Refusal("photo-too-big")
        bitmap = await window.createImageBitmap(file)  # This applies the camera's rotation.
        data = await _encoded(_shrunk(bitmap, *_size(image, enlarge=False)))
        originals[data] = file
        return data
    except JsException:
        raise Refusal("photo-unreadable") from None
    finally:
        window.URL.revokeObjectURL(address)


async def cropped(file: Element, frame: Frame) -> bytes:
    """Return a square part of a picture, no larger than any other photo."""
    side = int(frame.side)
    try:
        # `createImageBitmap` can crop too, but Chromium crops the wrong part of a rotated photo.
        whole, part = await window.createImageBitmap(file), (*frame.corner, side, side)
        return await _encoded(_shrunk(whole, min(side, SIDE), min(side, SIDE), part))
    except JsException:
        raise Refusal("unreadable") from None


async def has_loaded(image: Element) -> bool:
    """Wait for an image's size, which is in its header. No pixel is decoded yet."""

    def listen(settle: Element, reject: Element) -> None:
        image.onload = image.onerror = settle

    return bool((await window.Promise.new(listen)).type == "load")


def _size(image: Element, enlarge: bool) -> tuple[int, int]:
    width, height = image.naturalWidth or SIDE, image.naturalHeight or SIDE
    scale = SIDE / max(width, height, 0 if enlarge else SIDE)
    return max(1, round(width * scale)), max(1, round(height * scale))


def _shrunk(bitmap: Element, width: int, height: int, part: _Part = ()) -> Element:
    """Return a canvas with the picture, or a part of it, at this size, and free the bitmap.

    It is halved step by step, because Firefox and WebKit skip pixels when they shrink by more.
    """
    try:
        halvings = min(3, max(0, ceil(log2((part[2] if part else bitmap.width) / width)) - 1))
        canvas = bitmap
        for left in range(halvings, -1, -1):
            larger, canvas, part = canvas, _drawn(canvas, width << left, height << left, part), ()
            if larger is not bitmap:
                larger.width = 0  # This frees its pixels at once.
        return canvas
    finally:
        bitmap.close()


def _drawn(source: Element, width: int, height: int, part: _Part = ()) -> Element:
    canvas = window.OffscreenCanvas.new(width, height)
    context = canvas.getContext("2d", to_js({"willReadFrequently": True}))
    context.drawImage(source, *part, 0, 0, width, height)
    return canvas


async def _encoded(canvas: Element) -> bytes:
    pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data
    clear = pixels.to_bytes()[3::4].strip(b"\xff")
    kind = {"type": "image/png"} if clear else {"type": "image/jpeg", "quality": 0.85}
    encoded = await canvas.convertToBlob(to_js(kind))
    return imagefile.stripped((await encoded.arrayBuffer()).to_bytes())
