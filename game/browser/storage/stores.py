"""Follows the shelf, and writes each change to the tab and, for a kept deck, to the device."""

import asyncio

from pyscript import document, when, window

from game.browser.dom import DomEvent, by_id, root
from game.browser.notice import joined, notify
from game.browser.storage import history
from game.browser.storage.database import Database
from game.decks import stored
from game.decks.collection import Entry
from game.decks.holding import Holder
from game.decks.keeping import Keeper
from game.decks.shelf import Shelf
from game.text import storing
from game.text.notices import Titler

# Writing waits for a pause in the typing. A large deck is slower to write, so it waits longer.
PAUSE_SECONDS, BYTES_PER_SECOND, LONGEST_PAUSE = 0.4, 4_000_000, 3.0


class Stores:
    def __init__(self, shelf: Shelf, title_of: Titler) -> None:
        self._shelf, self._title_of, files = shelf, title_of, stored.Files()
        self.keeper = Keeper(shelf, files, Database(title_of))
        self._holder = Holder(shelf, files, history, self.keeper.news)
        self._turn = asyncio.Lock()
        self._seen = shelf.decks
        self._timer: asyncio.Handle | None = None
        self._is_reloading = False
        shelf.watchers.append(self._follow)
        when("popstate", window)(self._write)
        when("visibilitychange", document)(self._look_again)
        when("focus", window)(self._look_again)
        when("click", "[data-workshop]")(self._look_again)
        when("reloading", window)(self._before_reload)  # panels/tab.py sends this.
        when("beforeunload", window)(self._before_leaving)

    async def load(self, wanted: str) -> None:
        """Put the tab's decks on the shelf, and also the kept deck with this id."""
        self._holder.take_in()
        await history.visit_latest(then=self._holder.take_in)
        await self.catch_up(wanted)

    async def catch_up(self, wanted: str = "") -> Entry | None:
        """Synchronise the shelf and the device. Return the kept deck with this id, if any."""
        async with self._turn:
            entry = await self.keeper.fetch(wanted)
        asyncio.get_event_loop().call_soon(self.tell)  # A deal that follows would clear the notice.
        return entry

    def tell(self) -> None:
        """Show the messages. During the start they wait, and the workshop calls this later."""
        if root.dataset.state == "ready" and (news := self.keeper.news):
            shown = by_id("notice").textContent
            texts = (storing.news(each, self._title_of) for each in news)
            sentences = dict.fromkeys(text for text in texts if text not in shown)
            needs_file = any(each.kind in ("was-cut", "kept-damaged") for each in news)
            news.clear()
            if sentences:
                notify(joined(shown, *sentences), "offer-to-open" * needs_file)

    def _follow(self) -> None:
        seen, decks = self._seen, self._shelf.decks
        self._seen, loop = decks, asyncio.get_event_loop()
        if self._timer:
            self._timer.cancel()
        elif decks.own is seen.own and decks.words == seen.words:
            return
        if document.activeElement.matches("#maker input:not([type]), #words"):
            size = max(self._holder.size, self._shelf.current.weight)
            pause = PAUSE_SECONDS + size / BYTES_PER_SECOND
            self._timer = loop.call_later(min(pause, LONGEST_PAUSE), self._write)
        else:
            self._timer = loop.call_soon(self._write)

    def _write(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        self._holder.write()
        if self.keeper.tracked():
            self._syncing = asyncio.ensure_future(self.catch_up())
        self.tell()

    def _look_again(self) -> None:
        """Write any unsaved change, and read what another tab has changed."""
        if self._timer:
            self._write()
        # These dialogs are open for one card, so the deck must not change while they show.
        elif not (document.hidden or document.querySelector("#picker, #cropper, #recorder")):
            self._syncing = asyncio.ensure_future(self.catch_up())

    def _before_reload(self) -> None:
        self._is_reloading = True  # The player has been told what that loses.
        self._write()

    def _before_leaving(self, event: DomEvent) -> None:
        """Warn if closing the tab would lose cards. A page cannot tell closing from reloading."""
        if self._timer:
            self._write()
        decks = self._shelf.decks
        if not self._is_reloading and (decks.unsaved() or decks.words or self.keeper.is_behind()):
            event.preventDefault()
            event.returnValue = True  # Chrome before 119 needs this.
