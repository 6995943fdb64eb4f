"""The deck in play on paper, to cut out."""

import asyncio

from pyscript import document, when, window

from game.browser import faces, fitting
from game.browser.dom import Element, by_id, create
from game.browser.notice import report
from game.browser.panels.shelf import Shelf
from game.cards.card import Pair
from game.cards.deck import Deck
from game.engine import events
from game.engine.session import Session
from game.engine.table import Table
from game.text import notices

PAIRS_A_PAGE = 10  # four cards by five, 45 mm each, fit both A4 and Letter: see print.css


def bind(session: Session, shelf: Shelf) -> None:
    sheets = create("div", id="sheets")

    @when("click", "#print-cards")
    async def print_cards() -> None:
        deck = session.table.deck
        starts = range(0, len(deck.pairs), PAIRS_A_PAGE)
        sheets.replaceChildren(*(_page(deck, deck.pairs[s : s + PAIRS_A_PAGE]) for s in starts))
        document.body.prepend(sheets)
        fitting.fit(sheets.querySelectorAll(".front"))
        images = (image.decode() for image in sheets.querySelectorAll("img"))
        await asyncio.gather(*images, return_exceptions=True)
        report("link-status", notices.left_behind(shelf.unplayed))
        window.print()

    def put_away(table: Table, event: events.Event) -> None:
        """Not on `afterprint`, which phones send before they have drawn the pages."""
        if isinstance(event, events.Setup):
            sheets.remove()
            sheets.replaceChildren()

    session.watchers.append(put_away)


def _page(deck: Deck, pairs: tuple[Pair, ...]) -> Element:
    page = create("section")
    page.append(create("h2", dir="auto", textContent=by_id("title").textContent))
    for pair in pairs:
        for card, language in zip(pair, deck.languages, strict=True):
            page.appendChild(create("div", className="front")).append(faces.draw(card, language))
    return page
