"""Image files, made on the spot."""

import io

from PIL import Image

ORIENTATION, MAKE = 0x0112, 0x010F


def saved(image, kind="JPEG", **details):
    data = io.BytesIO()
    image.save(data, kind, **details)
    return data.getvalue()


def plain(number, kind="JPEG", size=(40, 30)):
    return saved(Image.new("RGB", size, (0, 40 * (number // 6), 40 * (number % 6))), kind)


def from_camera(number, orientation=1):
    """White on its left half, as the camera stored it."""
    image = Image.new("RGB", (1600, 1200), (0, 0, 40 * number))
    image.paste("white", (0, 0, 800, 1200))
    exif = Image.Exif()
    exif[ORIENTATION], exif[MAKE] = orientation, "Secret camera"
    return saved(image, exif=exif)
