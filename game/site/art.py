"""Takes the pictures from the Noto emoji package."""

import json
import re
from collections.abc import Iterable
from functools import cache
from typing import Any
from urllib.parse import quote

from game.cards.card import Picture
from game.cards.sets import emoji_of
from game.site import packages
from game.site.errors import SiteError

_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>'
_STROKE = (
    '<path d="{}" fill="none" stroke="#7a7494" stroke-width="2" stroke-linecap="round" '
    'stroke-linejoin="round"/>'
)
# Noto's white and black are both greys, which a lesson in colours cannot use.
_RECOLOURED = {
    **dict.fromkeys("⚪🤍", ('"#e0e0e0"', '"#fff" stroke="#757575" stroke-width="3"')),
    **dict.fromkeys("⚫🖤", ('"#424242"', '"#111"')),
}
# Noto draws the family as a black symbol. Ours has four faces, each with its x, y and scale.
_FAMILY = {
    "🧔🏽‍♂": (0, 2, 0.54),
    "👩🏽‍🦱": (59, 2, 0.54),
    "👧🏽": (8, 68, 0.45),
    "👦🏽": (62, 68, 0.45),
}


def pack(pictures: Iterable[Picture]) -> bytes:
    """Return a file of drawings. Each line has a picture's emoji, a space and its address."""
    return "\n".join(f"{emoji} {address(emoji)}" for emoji in map(emoji_of, pictures)).encode()


def noto_name(emoji: str) -> str:
    code = "-".join(f"{ord(character):x}" for character in emoji)
    if code not in _package("chars.json"):
        raise SiteError(f"There is no picture for “{emoji}” in {packages.NOTO}. Give one emoji.")
    return str(_package("chars.json")[code])


def address(emoji: str) -> str:
    noto = _package("icons.json")
    drawing = noto | noto["icons"][noto_name(emoji)]
    return data_address(_SVG.format_map(drawing | {"body": _body(emoji)}))


def icon(path: str) -> str:
    return data_address(_SVG.format(width=16, height=16, body=_STROKE.format(path)))


def data_address(svg: str) -> str:
    return "data:image/svg+xml," + re.sub(
        "[%#\n]", lambda mark: quote(mark[0]), svg.replace('"', "'")
    )


def _body(emoji: str) -> str:
    if emoji == "👪":
        placed = '<g transform="translate({} {}) scale({})">{}</g>'
        return "".join(placed.format(*place, _body(face)) for face, place in _FAMILY.items())
    body: str = _package("icons.json")["icons"][noto_name(emoji)]["body"]
    return body.replace(*_RECOLOURED[emoji]) if emoji in _RECOLOURED else body


@cache
def _package(name: str) -> Any:
    return json.loads(packages.files(packages.NOTO)[name])
