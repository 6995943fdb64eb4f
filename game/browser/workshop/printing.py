"""The current deck on paper, to cut out."""

import asyncio

from pyscript import document, when, window

from game.browser import faces, fitting
from game.browser.dom import SITE, Element, by_id, create
from game.browser.notice import refusals_shown, report
from game.browser.panels.share import box_reminder
from game.browser.workshop import photos
from game.cards.card import Pair
from game.cards.deck import Deck
from game.engine.shelf import Shelf

PAIRS_A_PAGE = 10  # four cards by five, 45 mm each, fit both A4 and Letter: see workshop.css


def bind(shelf: Shelf) -> None:
    sheets = create("div", id="sheets")
    # They are not put away on `afterprint`, which phones send before they have drawn the pages.
    shelf.watchers.append(lambda: sheets.remove())

    @when("click", "#print-cards")
    async def print_cards() -> None:
        await photos.all_prepared()
        with refusals_shown(near=by_id("share-actions")):
            deck = shelf.ready_deck()
            starts = range(0, len(deck.pairs), PAIRS_A_PAGE)
            sheets.replaceChildren(*(_page(deck, deck.pairs[s : s + PAIRS_A_PAGE]) for s in starts))
            document.body.prepend(sheets)
            fitting.fit(sheets.querySelectorAll(".front"))
            images = (image.decode() for image in sheets.querySelectorAll("img"))
            await asyncio.gather(*images, return_exceptions=True)
            report("link-status", box_reminder())
            window.print()


def _page(deck: Deck, pairs: tuple[Pair, ...]) -> Element:
    page = create("section")
    page.append(create("h2", dir="auto", textContent=deck.title or SITE))
    for pair in pairs:
        for card, language in zip(pair, deck.languages, strict=True):
            page.appendChild(create("div", className="front")).append(faces.draw(card, language))
    return page
