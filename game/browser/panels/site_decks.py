"""Downloads each of the site's own decks when it is first wanted."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import NamedTuple

from pyscript import config

from game.browser import assets
from game.browser.dom import by_id
from game.browser.notice import notify
from game.browser.panels.updates import Updates
from game.browser.waiting import progress_bar
from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.decks.shelf import Shelf
from game.decks.ticket import Ticket
from game.text import notices
from game.text.refusals import refused


class SiteDeck(NamedTuple):
    name: str
    title: str
    group: str  # This is the subfolder that it came from, if any.
    file: str
    size: int
    cover: str  # This file has its first pairs, for the chooser to show.


CATALOGUE = {entry[0]: SiteDeck(*entry) for entry in config["decks"]}


# This reads a deck file that is being downloaded, and returns its deck and any remark about it.
Reader = Callable[[Awaitable[bytes]], Awaitable[tuple[Deck, str]]]


class SiteDecks:
    def __init__(self, shelf: Shelf, updates: Updates, read: Reader) -> None:
        self._shelf, self._updates, self._read = shelf, updates, read

    def missing_title(self, name: str) -> str:
        """Return the title of a deck that still has to be downloaded, or else an empty text."""
        is_missing = name in CATALOGUE and name not in self._shelf.decks.sets
        return CATALOGUE[name].title if is_missing else ""

    async def fetch(self, name: str, ticket: Ticket) -> None:
        """Put a deck on the shelf, if it is missing. Progress shows while the ticket is open."""
        if not (title := self.missing_title(name)):
            return
        listed, show = CATALOGUE[name], progress_bar(ticket, notices.loading(title))
        file = assets.download(listed.file, lambda received: show(received / listed.size))
        try:
            deck, remark = await self._read(file)
        except Refusal as refusal:
            # The site has changed this deck since the page was opened, so the page must update.
            if refusal.cause == "outdated" and ticket.close():
                notify(reason := refused(refusal, title))
                self._updates.look_for(f"pictures={name}", reason, reason)
            raise
        # The remark has to wait, because the deal that follows clears the notice.
        asyncio.get_event_loop().call_soon(_mention, remark)
        self._shelf.add_set(replace(deck, key=name))

    def reload_if_corrected(self, name: str) -> None:
        self._updates.follow_choice(name)


def _mention(remark: str) -> None:
    if not by_id("notice").textContent:  # A notice about a link is more important.
        notify(remark)
