"""What a face-up card shows, and what it is called: a picture, a photo or words."""

import asyncio
from functools import cache

from game.browser import assets
from game.browser.dom import Element, create
from game.engine.decks import SETS
from game.engine.session import Table
from game.text import notices, pictures
from game.text.catalogue import _

LEGIBLE = 11  # pixels; a word is broken across lines sooner than shrunk below this
SHORT = 7  # characters that stay on one line, as "12 × 12" should

photo_names: dict[str, str] = {}  # by address, as typed by the player


@cache
def prepare(deck: str) -> dict[str, str]:
    """A set's drawings by name. The browser parses them ahead, one at a time between events."""
    if deck not in SETS:
        return {}
    addresses = assets.read(f"pictures/{deck}.txt").decode().splitlines()
    for address in addresses:
        asyncio.get_event_loop().call_soon(_drawing, address)
    return {pair[0]: address for pair, address in zip(SETS[deck].pairs, addresses, strict=True)}


@cache
def _drawing(address: str) -> Element:
    return image(address)


def image(address: str, kind: str = "") -> Element:
    return create("img", src=address, alt="", className=kind, draggable=False)


def name_of(table: Table, position: int) -> str:
    face, content = _content(table, position)
    if table.deck.name == "photos":
        return photo_names.get(content) or notices.photo(face + 1)
    return content if table.deck.name == "words" else _(pictures.NAMES[content])


def paint(front: Element, table: Table, position: int) -> None:
    content = _content(table, position)[1]
    if table.deck.name == "words":
        kind = "words short" if len(content) <= SHORT else "words"
        front.replaceChildren(create("span", className=kind, dir="auto", textContent=content))
        fit(front)
    elif table.deck.name == "photos":
        front.replaceChildren(image(content, "photo"))
    else:
        front.replaceChildren(_drawing(prepare(table.deck.name)[content]).cloneNode())


def fit(front: Element) -> None:
    """Set a card's words as large as they fit. One em is one card, so the fit survives resizing."""
    words, room = front.firstChild, front.clientHeight
    size = 0.4
    while size > 0.08:
        words.style.fontSize = f"{size:.3f}em"
        if words.scrollWidth <= words.clientWidth and words.offsetHeight <= room:
            return
        smaller = size * 0.88
        if smaller * room < LEGIBLE and not words.hasAttribute("data-break"):
            words.toggleAttribute("data-break")
        else:
            size = smaller


def _content(table: Table, position: int) -> tuple[int, str]:
    face = table.view.cards[position].face
    assert face is not None, "a face-down card has no content"
    return face, table.deck.pairs[face][table.sides[position]]
