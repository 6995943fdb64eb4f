"""Downloads each of the site's own decks when it is first wanted."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from game.browser import assets
from game.browser.dom import Element, by_id
from game.browser.notice import hide_progress, notify, show_progress
from game.browser.panels import art_loader
from game.browser.panels.updates import Updates
from game.cards.refusal import Refusal
from game.decks.shelf import Shelf
from game.text import notices
from game.text.refusals import refused


class SiteDecks:
    def __init__(self, shelf: Shelf, updates: Updates) -> None:
        self._shelf, self._updates = shelf, updates
        options = by_id("pictures").querySelectorAll("[data-file]")
        self.options: dict[str, Element] = {option.value: option for option in options}
        self._on_its_way = ""  # This is the deck whose progress is on show.

    def is_missing(self, key: str) -> bool:
        return key in self.options and key not in self._shelf.decks.sets

    async def download(self, key: str) -> None:
        file = assets.download(self.options[key].dataset.file, lambda n: self._progress(key, n))
        data, _ = await asyncio.gather(file, assets.load("workshop"))  # That has `deckfile`.
        from game.cards import deckfile

        await art_loader.fetch(deck := deckfile.read(data))
        self._shelf.add_set(replace(deck, key=key))

    def fetch(self, key: str, then: Callable[[], None]) -> None:
        """Call `then` when a deck is at hand, unless other cards have been chosen by then."""
        if self.is_missing(key):
            self._shelf.expect(key)
            self._on_its_way = key
            self._progress(key, 0)
            self._fetching = asyncio.ensure_future(self._fetch(key, then))
        else:
            self._shelf.expect(None)
            then()

    async def _fetch(self, key: str, then: Callable[[], None]) -> None:
        try:
            await self.download(key)
        except Refusal as refusal:
            if self._shelf.decks.awaited == key:
                self._shelf.expect(None)
                reason = refused(refusal, self.options[key].textContent)
                notify(reason, near=by_id("sets"))
                if refusal.cause == "outdated":  # The deck has changed since the page was opened.
                    self._updates.look_for(f"pictures={key}", reason, reason)
        if self._shelf.decks.awaited == key:
            self.fetch(key, then)

    def _progress(self, key: str, received: int) -> None:
        if key == self._on_its_way:
            option = self.options[key]
            fraction = received / int(option.dataset.size)
            show_progress(notices.loading(option.textContent), fraction, by_id("pictures-row"))

    def hide_stale_progress(self) -> None:
        """Hide the progress of a download once other cards have been chosen."""
        if self._on_its_way and self._on_its_way != self._shelf.decks.awaited:
            self._on_its_way = ""
            hide_progress()
