"""Downloads each of the site's own decks when it is first wanted."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pyscript import config

from game.browser import assets
from game.browser.dom import by_id
from game.browser.notice import hide_progress, notify, offer_again, show_progress
from game.browser.panels import art_loader
from game.browser.panels.updates import Updates
from game.cards.refusal import Refusal
from game.decks.collection import Ticket
from game.decks.shelf import Shelf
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


class SiteDecks:
    def __init__(self, shelf: Shelf, updates: Updates) -> None:
        self._shelf, self._updates = shelf, updates
        self._shown: Ticket | None = None  # This is the download whose progress is on show.

    def is_missing(self, name: str) -> bool:
        return name in CATALOGUE and name not in self._shelf.decks.sets

    async def download(self, name: str, ticket: Ticket | None = None) -> None:
        def progress(received: int) -> None:
            if ticket and ticket is self._shown:
                show_progress(notices.loading(listed.title), received / listed.size)

        listed = CATALOGUE[name]
        progress(0)
        file = assets.download(listed.file, progress)
        data, _ = await asyncio.gather(file, assets.load("workshop"))  # That has `deckfile`.
        from game.cards import deckfile

        await art_loader.fetch(deck := deckfile.read(data))
        if deck.sounds:
            from game.browser.workshop import sounds

            # A pupil cannot mend a sound that this browser does not read, and can play without it.
            deck, remark = await sounds.with_prepared(deck, keeps_unreadable=True)
            # The deal that follows would clear a notice that was shown now.
            asyncio.get_event_loop().call_soon(_mention, remark)
        self._shelf.add_set(replace(deck, key=name))

    def fetch(self, name: str, then: Callable[[], None]) -> None:
        """Call `then` when a deck is at hand, unless other cards have been chosen by then."""
        ticket = self._shelf.request()
        if self.is_missing(name):
            self._shown = ticket
            self._fetching = asyncio.ensure_future(self._fetch(name, ticket, then))
        else:
            self._hand_over(name, ticket, then)

    async def _fetch(self, name: str, ticket: Ticket, then: Callable[[], None]) -> None:
        try:
            await self.download(name, ticket)
        except Refusal as refusal:
            if self._shelf.hand_in(ticket):
                reason = refused(refusal, CATALOGUE[name].title)
                if refusal.cause == "outdated":  # The deck has changed since the page was opened.
                    notify(reason)
                    self._updates.look_for(f"pictures={name}", reason, reason)
                else:
                    offer_again(reason, lambda: self.fetch(name, then))
        self._hand_over(name, ticket, then)

    def _hand_over(self, name: str, ticket: Ticket, then: Callable[[], None]) -> None:
        if self._shelf.hand_in(ticket):
            then()
            self._updates.follow_choice(name)

    def hide_stale_progress(self) -> None:
        if self._shown and self._shown is not self._shelf.decks.pending:
            self._shown = None
            hide_progress()


def _mention(remark: str) -> None:
    if not by_id("notice").textContent:  # News of a link matters more.
        notify(remark)
