"""Makes words as large as they can be on their cards."""

from collections.abc import Iterable

from game.browser.dom import Element, create
from game.cards.lettering import LEGIBLE, Setting, name_sizes, pieces, settings

COMFORTABLE = 16  # Text with a smaller size in pixels is repeated large beside the board.


def fit(fronts: Iterable[Element], share: float) -> None:
    """Make the words on these cards smaller until they fit. `share` is the size to start at.

    Each step changes all the cards and then measures them all, so the browser lays out only once.
    """
    cards = [words for front in fronts if (words := front.querySelector(".words"))]
    if not cards:
        return
    width, height = cards[0].parentElement.clientWidth, cards[0].parentElement.clientHeight
    # The words must keep clear of the mark and the number in the corners.
    room = height - 2 * max(10, 0.13 * width)
    for words in cards:
        _let_wrap_at_signs(words)
    left = [(each, settings(each.firstChild.data, width, bool(each.lang), share)) for each in cards]
    while left:
        for words, choices in left:
            _set(words, choices.pop(0))
        left = [
            (words, choices)
            for words, choices in left
            if choices and (words.scrollWidth > words.clientWidth or words.offsetHeight > room)
        ]


def fit_name(front: Element) -> None:
    """Make the name under a photo smaller, until it leaves half of the photo in view."""
    name, width = front.querySelector(".name"), front.clientWidth
    for pixels in name_sizes(width):
        name.style.fontSize = f"{pixels:.1f}px"
        name.toggleAttribute("data-small", pixels < LEGIBLE)
        if name.offsetHeight <= front.clientHeight / 2 and name.scrollWidth <= name.clientWidth:
            return
    name.style.overflowWrap = "anywhere"


def is_small(front: Element) -> bool:
    return bool(front.querySelector("[data-small]"))


def _set(words: Element, setting: Setting) -> None:
    words.style.fontSize = f"{setting.pixels:.1f}px"
    words.setAttribute("data-breaks", setting.breaks)
    words.toggleAttribute("data-small", setting.pixels < COMFORTABLE)


def _let_wrap_at_signs(words: Element) -> None:
    first, *others = pieces(words.firstChild.data)
    if others:
        words.firstChild.replaceWith(first, *(x for text in others for x in (create("wbr"), text)))
