"""Downloads the workshop when it is first needed, and holds back its events until it has come."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from pyscript import when, window
from pyscript.ffi import to_js

from game.browser import assets
from game.browser.dom import DomEvent, Element
from game.browser.notice import refusals_shown
from game.browser.panels.site_decks import SiteDecks
from game.decks.shelf import Shelf
from game.engine.session import Session

if TYPE_CHECKING:
    from game.browser.storage.stores import Stores


class WorkshopLoader:
    def __init__(self, session: Session, shelf: Shelf, site_decks: SiteDecks) -> None:
        self._session, self._shelf, self._site_decks = session, shelf, site_decks
        self._is_loaded = False
        self._held_back: list[Callable[[], object]] = []
        self._pressed: Element = None
        self._loading: asyncio.Future[None] | None = None
        self.stores: Stores | None = None

    def bind(self) -> None:
        when("click", "[data-workshop]")(self._hold_back)

    async def fetch_decks(self, wanted: str = "") -> None:
        """Download the workshop, and shelve the tab's decks and the kept one with this id."""
        await assets.load("workshop")
        from game.browser.storage.stores import Stores

        self.stores = self.stores or Stores(self._shelf)
        await self.stores.load(wanted)

    def load(self) -> None:
        if not self._is_loaded and not self._loading:
            self._loading = asyncio.ensure_future(self._load())

    def load_for_own_decks(self) -> None:
        """Load the workshop once the player has a deck, which a link or the tab has brought."""
        if self._shelf.decks.own or self.stores:
            self.load()

    def send(self, target: Element, kind: str, detail: object = None) -> None:
        """Dispatch an event as soon as the workshop is listening."""
        event = window.CustomEvent.new(kind, to_js({"bubbles": True, "detail": detail}))
        if self._is_loaded:
            target.dispatchEvent(event)
        else:
            self._held_back.append(lambda: target.dispatchEvent(event))
            self.load()

    def _hold_back(self, event: DomEvent) -> None:
        if not self._is_loaded:
            self._release_button()  # Of several presses, only the last opens its dialog.
            self._pressed = event.currentTarget
            self._pressed.toggleAttribute("data-busy", True)
            self.load()

    def _release_button(self) -> None:
        if self._pressed:
            self._pressed.removeAttribute("data-busy")
        self._pressed = None

    def install(self) -> None:
        """Start the workshop, once `fetch_decks` has finished."""
        from game.browser.workshop import main as workshop

        if self.stores and not self._is_loaded:
            workshop.bind(self._session, self._shelf, self._site_decks, self.stores)
            self._is_loaded = True

    async def _load(self) -> None:
        def again() -> None:
            self._held_back += held_back
            self.load()
            if pressed:
                pressed.click()

        with refusals_shown(again=again):
            await self.fetch_decks()
            self.install()
            for dispatch in self._held_back:
                dispatch()
            if self._pressed and not self._held_back:  # Cards that were given come first.
                self._pressed.click()
        pressed, held_back = self._pressed, self._held_back
        self._loading, self._held_back = None, []
        self._release_button()
