"""Image files, made on the spot."""

import io
import zlib

from PIL import Image, ImageOps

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


def with_a_red_corner(orientation):
    """A photo that is red at its top right once it is upright, however the camera stored it."""
    upright = Image.new("RGB", (600, 800), (0, 20 * orientation, 255))
    upright.paste("red", (300, 0, 600, 300))
    # Orientations 6 and 8 undo each other, and each of the others undoes itself.
    upright.getexif()[ORIENTATION] = {6: 8, 8: 6}.get(orientation, orientation)
    exif = Image.Exif()
    exif[ORIENTATION] = orientation
    return saved(ImageOps.exif_transpose(upright), exif=exif)


# This gives the least red of an image's pixels, from 0 to 255.
LEAST_RED = """image => {
    const context = new OffscreenCanvas(8, 8).getContext("2d");
    context.drawImage(image, 0, 0, 8, 8);
    return Math.min(...context.getImageData(0, 0, 8, 8).data.filter((_, index) => index % 4 === 0));
}"""


def without_pixels():
    """Return photos that have a good header, and nothing of use after it."""
    jpeg, png = plain(1, size=(400, 300)), plain(1, "PNG", (400, 300))
    header = jpeg[: jpeg.index(b"\xff\xda") + 14]
    return [
        header + b"\xff\xd9",
        header + bytes(9000) + b"\xff\xd9",
        png[:41] + bytes(len(png) - 57) + png[-16:],
        png[:-16] + b"????" + png[-12:],
        png_holding(zlib.compress(bytes(5))),
        png_holding(b"not deflated"),
    ]


def png_holding(packed):
    """Return a PNG that has any data for its pixels, with the right checksum."""
    png, body = plain(1, "PNG"), b"IDAT" + packed
    return png[:33] + len(packed).to_bytes(4) + body + zlib.crc32(body).to_bytes(4) + png[-12:]


def photos(*numbers):
    return {f"{number}.jpg": plain(number) for number in numbers}


def noise():
    """Return a photo that is unlike any other, and that does not compress."""
    return saved(Image.effect_noise((300, 300), 60))
