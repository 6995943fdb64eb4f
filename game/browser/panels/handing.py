"""Gives out links and files, through the clipboard or the device's share sheet.

Call these during a click, because Safari refuses them at any other time.
"""

import asyncio
from collections.abc import Mapping

from pyscript import window
from pyscript.ffi import to_js

from game.browser.dom import with_fragment
from game.browser.waiting import Callback
from game.cards.deck import Deck
from game.decks.shelf import Shelf
from game.engine import bookmark, link
from game.engine.options import Options
from game.engine.table import DealSource, Table


def link_to(deck: Deck, table: Table, shelf: Shelf, beat: int = 0) -> str:
    if table.source.day and deck == table.deck:
        return daily_link(table, table.options)
    deal, sets = shelf.deal_of(deck), shelf.decks.sets
    return with_fragment(link.write_link(deal, table.players, table.options, sets, beat))


def daily_link(table: Table, options: Options) -> str:
    """Return a link that names the date, because "today" would be another deal tomorrow."""
    source = DealSource(day=table.source.day, to_beat=table.score)
    return with_fragment(bookmark.write_daily(options, source))


def needs_file(deck: Deck, shelf: Shelf) -> bool:
    """Return whether a deck has the player's own photos or sounds, which no link can hold."""
    return deck.has_photos_or_sounds and deck not in shelf.decks.sets.values()


def share(content: Mapping[str, object], then: Callback, otherwise: Callback) -> None:
    """Open the device's share sheet. If the player closes it again, neither callback is called."""

    def done(sharing: asyncio.Future[None]) -> None:
        if getattr(error := sharing.exception(), "name", "") != "AbortError":
            (otherwise if error else then)()

    if hasattr(window.navigator, "share"):
        asyncio.ensure_future(window.navigator.share(to_js(content))).add_done_callback(done)
    else:
        otherwise()


def copy(text: str, then: Callback, otherwise: Callback) -> None:
    if clipboard := getattr(window.navigator, "clipboard", None):  # This needs https.
        writing = clipboard.writeText(text)
        writing.add_done_callback(lambda done: (otherwise if done.exception() else then)())
    else:
        otherwise()
