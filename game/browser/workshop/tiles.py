"""Draws the chooser's tiles. Each is a button with a title and a glimpse of its deck."""

from collections.abc import Callable

from game.browser import faces
from game.browser.dom import Element, copy_of, create
from game.browser.workshop.watching import WhenSeen
from game.cards.card import Pair, Word
from game.cards.topics import COVER

# A glimpse calls the function that it is given with a deck's first pairs, now or once they come.
Glimpse = Callable[[Callable[[tuple[Pair, ...]], None]], None]


class Tiles:
    def __init__(self) -> None:
        self._seen, self._blank = WhenSeen("100px"), copy_of("tile")
        self._actions: list[Callable[[], None]] = []

    def clear(self) -> None:
        self._seen.forget_all()
        self._actions.clear()

    def new(
        self, title: str, glimpse: Glimpse, action: Callable[[], None], is_current: bool
    ) -> Element:
        tile = self._blank.cloneNode(True)
        tile.lastChild.textContent = title
        if is_current:
            tile.setAttribute("aria-current", "true")
        tile.value = len(self._actions)
        self._actions.append(action)
        self._seen.call(tile, lambda: glimpse(lambda pairs: _draw(tile.firstChild, pairs[:COVER])))
        return tile

    def press(self, tile: Element) -> None:
        self._actions[int(tile.value)]()


def _draw(cover: Element, pairs: tuple[Pair, ...]) -> None:
    """Draw up to three pictures in a fan, and the words of the pair in its middle."""
    pictures = [*dict.fromkeys(c for pair in pairs for c in pair if not isinstance(c, Word))][
        :COVER
    ]
    words = dict.fromkeys(
        c.text for pair in pairs[1:] or pairs for c in pair if isinstance(c, Word)
    )
    fan = create("span", className="fan")
    for card in pictures:
        fan.appendChild(create("span", className="front")).append(faces.draw(card))
    slips = (create("bdi", textContent=text) for text in [*words][: 1 if pictures else 2])
    cover.replaceChildren(fan, *slips)
