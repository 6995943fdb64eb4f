"""Prints a deck, to be cut out."""

import asyncio

from pyscript import document, window

from game.browser import faces, fitting
from game.browser.dom import SITE, Element, create
from game.cards.card import Pair
from game.cards.deck import Deck
from game.cards.lettering import largest_share
from game.text import notices

PAIRS_A_PAGE = 12  # Four cards by six, of 40 mm each, fit both A4 and Letter. See paper.css.

_sheets = create("div", id="sheets")


def print_cards(deck: Deck, with_backs: bool) -> None:
    """Print within the tap, or else Safari asks for permission. Only photos may delay it."""
    _sheets.replaceChildren()
    for start in range(0, len(deck.pairs), PAIRS_A_PAGE):
        _sheets.append(_fronts(deck, pairs := deck.pairs[start : start + PAIRS_A_PAGE]))
        if with_backs:
            _sheets.append(_backs(2 * len(pairs)))
    document.body.prepend(_sheets)
    fitting.fit(_sheets.querySelectorAll(".front"), largest_share(deck))
    if loading := [i.decode() for i in _sheets.querySelectorAll("img") if not i.complete]:
        asyncio.gather(*loading, return_exceptions=True).add_done_callback(lambda f: window.print())
    else:
        window.print()


def put_away() -> None:
    """Remove the sheets. `afterprint` is too early, as phones send it before they draw."""
    _sheets.remove()


def _fronts(deck: Deck, pairs: tuple[Pair, ...]) -> Element:
    page = create("section", dir="ltr")
    page.append(create("h2", dir="auto", textContent=notices.title(deck) if deck.title else SITE))
    for pair in pairs:
        for side, card in enumerate(pair):
            front = page.appendChild(create("div", className="front"))
            front.append(*faces.side_mark(deck, side), faces.draw(card, deck.language(pair, side)))
    return page


def _backs(count: int) -> Element:
    """Return the page to go behind so many cards. It is mirrored, as the sheet is turned over."""
    page = create("section", dir="rtl")
    page.append(create("h2"))
    for _ in range(count):
        page.appendChild(create("div")).append(create("span", className="back", textContent="?"))
    return page
