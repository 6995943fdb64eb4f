"""Fetches the drawings and names of a deck's pictures before it is dealt.

A failure is not reported, as the game can go on with the device's own emoji.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from game.browser import assets, faces
from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.decks.shelf import Shelf


async def fetch(deck: Deck) -> None:
    if _lacks_art(deck):
        with suppress(Refusal):
            await assets.load("workshop")
            from game.browser.workshop import artwork

            await asyncio.gather(*artwork.fetch(deck.pictures))


def when_drawn(shelf: Shelf, deck: Deck, then: Callable[[], None]) -> None:
    """Call `then` once a deck can be drawn, unless other cards have been chosen by then."""
    if _lacks_art(deck):
        ticket, fetching = shelf.request(), asyncio.ensure_future(fetch(deck))
        fetching.add_done_callback(lambda future: then() if shelf.hand_in(ticket) else None)
    else:
        then()


def _lacks_art(deck: Deck) -> bool:
    return not all(map(faces.has_art, deck.pictures))
