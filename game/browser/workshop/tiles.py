"""Draws the chooser's tiles. Each is a button with a title and a cover, made of a few cards."""

from collections.abc import Callable
from functools import partial

from game.browser import faces
from game.browser.dom import Element, copy_of, create
from game.browser.workshop.watching import WhenSeen
from game.cards import lettering
from game.cards.card import Pair, Word, is_sound_only
from game.cards.topics import COVER

LONGEST = 28  # Words of more letters than this would be cut off on a tile.

# This passes a deck's first pairs to a callback, at once or after a download.
CoverLoader = Callable[[Callable[[tuple[Pair, ...]], None]], None]


class Tiles:
    def __init__(self) -> None:
        self._seen, self._blank = WhenSeen("100px"), copy_of("tile")
        self._actions: list[Callable[[], None]] = []

    def clear(self) -> None:
        self._seen.forget_all()
        self._actions.clear()

    def new(
        self, title: str, load_cover: CoverLoader, action: Callable[[], None], is_current: bool
    ) -> Element:
        tile = self._blank.cloneNode(True)
        tile.lastChild.textContent = title
        if is_current:
            tile.setAttribute("aria-current", "true")
        tile.value = len(self._actions)
        self._actions.append(action)
        self._seen.call(tile, lambda: load_cover(partial(_draw, tile.firstChild)))
        return tile

    def press(self, tile: Element) -> None:
        self._actions[int(tile.value)]()


def add_note(tile: Element, text: str) -> None:
    """Add a note to a tile. For a screen reader, the tile's name stays its title."""
    tile.setAttribute("aria-description", text)
    tile.appendChild(create("small", textContent=text)).setAttribute("aria-hidden", "true")


def _draw(cover: Element, pairs: tuple[Pair, ...]) -> None:
    """Draw up to three pictures in a fan, and words that fit, starting from the middle pair."""
    pairs = pairs[:COVER]
    cards = dict.fromkeys(card for pair in pairs for card in pair)
    pictures = [card for card in cards if not isinstance(card, Word) or is_sound_only(card)][:COVER]
    texts = (c.text for pair in (*pairs[1:], *pairs[:1]) for c in pair if isinstance(c, Word))
    bare = (lettering.split_note(text)[0] for text in texts)
    words = dict.fromkeys(text for text in bare if text and lettering.width(text) <= LONGEST)
    fan = create("span", className="fan")
    for card in pictures:
        fan.appendChild(create("span", className="front")).append(faces.draw(card))
    slips = (create("bdi", textContent=text) for text in [*words][: 1 if pictures else 2])
    cover.replaceChildren(fan, *slips)
