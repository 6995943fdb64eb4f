"""Draws the front of a card, for the board, the card maker and printing."""

import asyncio
from collections.abc import Collection
from functools import lru_cache
from math import ceil

from pyscript import document, window
from pyscript.ffi import to_js

from game.browser import assets
from game.browser.dom import Element, create, root
from game.cards import lettering
from game.cards.card import Card, Photo, Picture, Word, is_sound_only
from game.cards.deck import Deck
from game.cards.sets import SETS, emoji_of

_SET_OF = {
    emoji_of(card): name for name in SETS for card, _ in SETS[name].pairs if type(card) is Picture
}
_art: dict[str, str] = {}  # This has the address of each drawing that has been loaded, by emoji.
_addresses: dict[bytes, str] = {}


def draw(card: Card, language: str = "") -> Element:
    """Return the element for a card's front. Words have a rough size until `fitting.fit` runs."""
    match card:
        case Picture(emoji, count) if count > 1:
            several = create("span", className="several")
            several.style.setProperty("--across", ceil(count**0.5))
            several.append(*(draw(Picture(emoji)) for _ in range(count)))
            return several
        case Picture() if has_art(card):
            return _drawing(emoji_of(card)).cloneNode()
        case Picture(emoji):  # Show the device's emoji if our drawing is missing or late.
            return create("span", className="emoji", textContent=emoji)
        case Photo(data, fills=fills):
            kinds = "photo", "fills" * fills, "" if data.startswith(b"\xff") else "clear"
            return _image(_address(data), " ".join(kinds))
        case Word() if is_sound_only(card):
            return create("span", className="speaker icon")
        case Word(text):
            kind = "words serifs" if text in ("I", "l") else "words"
            words = write(create("span", className=kind), text, language)
            words.style.fontSize = f"{lettering.rough_size(text)}em"
            return words


def write(element: Element, text: str, language: str) -> Element:
    """Fill an element with a card's words and note, with their language and direction."""
    words, note = lettering.split_note(text)
    element.append(lettering.with_whole_numbers(words))
    if note:
        element.append(create("small", dir="auto", textContent=note))
    element.dir = lettering.direction(words, language, root.lang)
    if language:
        element.lang = language
    if lettering.has_hangul(words):  # Browsers would break a line after any syllable.
        element.style.wordBreak = "keep-all"
    return element


def draw_for_board(card: Card, language: str) -> Element:
    """Return a front that the caller puts in the page at once. It reuses an image if it can."""
    if isinstance(card, Picture) and card.count == 1 and has_art(card):
        image = _drawing(emoji_of(card))
        return image.cloneNode() if image.isConnected else image
    return draw(card, language)


def side_mark(deck: Deck, side: int) -> list[Element]:
    """Return the mark that tells a pair's second card from its first, if this card needs it."""
    return [create("span", className="side-2")] if side and deck.has_two_sides else []


def has_art(picture: Picture) -> bool:
    return emoji_of(picture) in _SET_OF or emoji_of(picture) in _art


def add_art(pack: bytes) -> None:
    """Add a pack of drawings, and replace any emoji that were shown while it was downloading."""
    _art.update(_read(pack))
    for emoji in document.querySelectorAll(".emoji"):
        if has_art(picture := Picture(emoji.textContent)):
            emoji.replaceWith(draw(picture))


def prepare(cards: Collection[Card]) -> None:
    """Make the browser parse drawings before they are needed, one at a time between events."""
    for card in cards:
        if isinstance(card, Picture) and has_art(card):
            asyncio.get_event_loop().call_soon(_drawing, emoji_of(card))


def release_all_but(photos: Collection[Photo]) -> None:
    """Free the browser's copies of other photos. They are made again if one is drawn."""
    for data in _addresses.keys() - {photo.data for photo in photos}:
        window.URL.revokeObjectURL(_addresses.pop(data))


def blob(data: bytes, kind: str = "") -> Element:
    return window.Blob.new(to_js([data]), to_js({"type": kind}))


@lru_cache(maxsize=200)
def _drawing(emoji: str) -> Element:
    if emoji not in _art:
        _art.update(_read(assets.read(f"pictures/{_SET_OF[emoji]}.txt")))
    return _image(_art[emoji], "")


def _read(pack: bytes) -> dict[str, str]:
    return dict(line.partition(" ")[::2] for line in pack.decode().split("\n"))


def _address(data: bytes) -> str:
    if data not in _addresses:
        _addresses[data] = window.URL.createObjectURL(blob(data))
    return _addresses[data]


def _image(address: str, kind: str) -> Element:
    return create("img", src=address, alt="", className=kind, draggable=False)
