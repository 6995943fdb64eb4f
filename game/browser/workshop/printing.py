"""Prints a deck, to be cut out."""

import asyncio

from pyscript import document, window

from game.browser import faces, fitting
from game.browser.dom import Element, create
from game.browser.waiting import wait_for
from game.cards.card import Pair, is_sound_only
from game.cards.deck import Deck
from game.cards.lettering import largest_share

PAIRS_A_PAGE = {"small": 12, "large": 6}  # Cards of 40 mm or 60 mm fit both A4 and Letter.

_sheets = create("div", id="sheets")


def pairs_of(deck: Deck) -> tuple[Pair, ...]:
    """Return the pairs that can be matched on paper."""
    return tuple(pair for pair in deck.pairs if not any(map(is_sound_only, pair)))


def print_cards(deck: Deck, title: str, with_backs: bool, large: bool) -> None:
    """Print during the click, or Safari asks for permission. Only unloaded photos delay it."""
    size, printed = "large" if large else "small", pairs_of(deck)
    _sheets.replaceChildren()
    for start in range(0, len(printed), PAIRS_A_PAGE[size]):
        pairs = printed[start : start + PAIRS_A_PAGE[size]]
        _sheets.append(_fronts(deck, title, pairs, size))
        if with_backs:
            _sheets.append(_backs(2 * len(pairs), size))
    document.body.prepend(_sheets)
    _fit_words(deck)
    loading = [image.decode() for image in _sheets.querySelectorAll("img") if not image.complete]
    wait_for(asyncio.gather(*loading, return_exceptions=True), window.print)


def put_away() -> None:
    """Remove the sheets. `afterprint` is too early, because phones send it before they draw."""
    _sheets.remove()


def _fit_words(deck: Deck) -> None:
    """Size the words relative to their cards, so that both shrink together on small paper."""
    fitting.fit(_sheets.querySelectorAll(".front"), largest_share(deck))
    width = _sheets.querySelector(".front").clientWidth
    for words in _sheets.querySelectorAll(".words"):
        words.style.fontSize = f"{float(words.style.fontSize.removesuffix('px')) / width:.4f}em"


def _fronts(deck: Deck, title: str, pairs: tuple[Pair, ...], size: str) -> Element:
    page = create("section", dir="ltr", className=size)
    page.append(create("h2", dir="auto", textContent=title))
    for pair in pairs:
        for side, card in enumerate(pair):
            front = page.appendChild(create("div", className="front"))
            front.append(*faces.side_mark(deck, side), faces.draw(card, deck.language(pair, side)))
    return page


def _backs(count: int, size: str) -> Element:
    """Return a page of `count` backs. It is mirrored, because the sheet is turned over."""
    page = create("section", dir="rtl", className=size)
    page.append(create("h2"))
    for _ in range(count):
        page.appendChild(create("div")).append(create("span", className="back", textContent="?"))
    return page
