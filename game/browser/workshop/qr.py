"""Draws a link as a QR code."""

from qrcodegen import QrCode

from game.browser.dom import Element

# This many characters give a code 117 squares wide. On a small projector, each is about 4 pixels.
MAX_LENGTH = 1273
MARGIN = 4  # The QR standard asks for a margin of this many squares.


def draw(svg: Element, url: str) -> None:
    code = QrCode.encode_text(url, QrCode.Ecc.LOW)
    span, side = range(code.get_size()), code.get_size() + 2 * MARGIN
    dark = "".join(f"M{x},{y}h1v1h-1z" for y in span for x in span if code.get_module(x, y))
    svg.setAttribute("viewBox", f"{-MARGIN} {-MARGIN} {side} {side}")
    svg.querySelector("path").setAttribute("d", dark)
