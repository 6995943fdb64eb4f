"""Draws a card's front, for the board, the card maker and paper alike."""

import asyncio
from collections.abc import Collection
from functools import cache

from pyscript import window
from pyscript.ffi import to_js

from game.browser import assets
from game.browser.dom import Element, create
from game.cards.card import Card, Photo, Picture, Word
from game.cards.lettering import rough_size, with_whole_numbers
from game.cards.sets import SETS, emoji_of

_SET_OF = {
    emoji_of(card): name for name in SETS for card, _ in SETS[name].pairs if type(card) is Picture
}
_addresses: dict[bytes, str] = {}


def draw(card: Card, language: str = "") -> Element:
    """Return the element for a card's front. Words have a rough size until `fitting.fit` runs."""
    match card:
        case Picture() if emoji_of(card) in _SET_OF:
            return _drawing(emoji_of(card)).cloneNode()
        case Picture(emoji):
            return create("span", className="emoji", textContent=emoji)
        case Photo(data):
            return _image(_address(data), "photo" if data.startswith(b"\xff") else "photo clear")
        case Word(text):
            words = create(
                "span", className="words", dir="auto", textContent=with_whole_numbers(text)
            )
            words.style.fontSize = f"{rough_size(text)}em"
            if language:
                words.lang = language
            return words


def prepare(cards: Collection[Card]) -> None:
    """Have the browser parse drawings ahead, one at a time between events."""
    for card in cards:
        if isinstance(card, Picture) and emoji_of(card) in _SET_OF:
            asyncio.get_event_loop().call_soon(_drawing, emoji_of(card))


def release_all_but(photos: Collection[Photo]) -> None:
    """Free the browser's copies of other photos. They are made again if one is drawn."""
    for data in _addresses.keys() - {photo.data for photo in photos}:
        window.URL.revokeObjectURL(_addresses.pop(data))


def blob(data: bytes, kind: str = "") -> Element:
    return window.Blob.new(to_js([data]), to_js({"type": kind}))


@cache
def _drawing(emoji: str) -> Element:
    return _image(_art(_SET_OF[emoji])[emoji], "")


@cache
def _art(name: str) -> dict[str, str]:
    lines = assets.read(f"pictures/{name}.txt").decode().splitlines()
    return dict(line.partition(" ")[::2] for line in lines)


def _address(data: bytes) -> str:
    if data not in _addresses:
        _addresses[data] = window.URL.createObjectURL(blob(data))
    return _addresses[data]


def _image(address: str, kind: str) -> Element:
    return create("img", src=address, alt="", className=kind, draggable=False)
