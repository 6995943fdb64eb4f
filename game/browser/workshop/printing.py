"""Prints the current deck, to be cut out."""

import asyncio

from pyscript import document, when, window

from game.browser import faces, fitting
from game.browser.dom import SITE, Element, by_id, create
from game.browser.notice import refusals_shown, report
from game.browser.panels.share import box_reminder
from game.browser.workshop import photos
from game.cards.card import Pair
from game.cards.deck import Deck
from game.decks.shelf import Shelf

PAIRS_A_PAGE = 12  # Four cards by six, of 40 mm each, fit both A4 and Letter. See paper.css.


class Printing:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf, self._sheets = shelf, create("div", id="sheets")
        when("click", "#print-cards")(lambda: photos.when_prepared(self._print))

    def put_away(self) -> None:
        """Remove the sheets. `afterprint` is too early, as phones send it before they draw."""
        self._sheets.remove()

    def _print(self) -> None:
        """Print within the tap, or else Safari asks for permission. Only photos may delay it."""
        with refusals_shown(near=by_id("share-actions")):
            deck, sheets = self._shelf.ready_deck(), self._sheets
            sheets.replaceChildren()
            for start in range(0, len(deck.pairs), PAIRS_A_PAGE):
                sheets.append(_fronts(deck, pairs := deck.pairs[start : start + PAIRS_A_PAGE]))
                if by_id("print-backs").checked:
                    sheets.append(_backs(2 * len(pairs)))
            document.body.prepend(sheets)
            fitting.fit_evenly(list(sheets.querySelectorAll(".front")))
            report("link-status", box_reminder())
            if loading := [i.decode() for i in sheets.querySelectorAll("img") if not i.complete]:
                loaded = asyncio.gather(*loading, return_exceptions=True)
                loaded.add_done_callback(lambda f: window.print())
            else:
                window.print()


def _fronts(deck: Deck, pairs: tuple[Pair, ...]) -> Element:
    page = create("section", dir="ltr")
    page.append(create("h2", dir="auto", textContent=deck.title or SITE))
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
