"""Downloads the workshop when it is first needed. No other panel imports the workshop."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from typing import TYPE_CHECKING

from pyscript import when, window
from pyscript.ffi import to_js

from game.browser import assets, faces
from game.browser.dom import DomEvent, Element
from game.browser.panels.site_decks import SiteDecks
from game.browser.waiting import wait_for
from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.decks.shelf import Shelf
from game.decks.ticket import CLOSED
from game.engine.session import Session
from game.text import notices

if TYPE_CHECKING:
    from game.browser.storage.stores import Stores


class WorkshopLoader:
    def __init__(self, session: Session, shelf: Shelf, site_decks: SiteDecks) -> None:
        self._session, self._shelf, self._site_decks = session, shelf, site_decks
        self._is_installed = False
        self._fetching: asyncio.Future[None] | None = None
        self._press = CLOSED  # This is open while a pressed button waits for the workshop.
        self.stores: Stores | None = None

    def bind(self) -> None:
        when("click", "[data-workshop]")(self._pressed)

    def title(self, deck: Deck) -> str:
        """Return a deck's title. Only the workshop can translate that of a ready-made deck."""
        if not self._is_installed:
            return notices.title(deck)
        from game.browser.workshop import ready_made

        return ready_made.title(self._shelf, deck)

    async def fetch_decks(self, wanted: str = "") -> None:
        """Download the workshop, and put the tab's decks and the `wanted` kept one on the shelf."""
        await assets.load("workshop")
        from game.browser.storage.stores import Stores

        self.stores = self.stores or Stores(self._shelf, self.title)
        await self.stores.load(wanted)

    def install(self) -> None:
        """Start the workshop. `fetch_decks` must have finished."""
        from game.browser.workshop import main as workshop

        if self.stores and not self._is_installed:
            self._is_installed = True
            workshop.bind(self._session, self._shelf, self._site_decks, self.stores)

    def load_for_own_decks(self) -> None:
        """Load the workshop once the player has a deck, which came from a link or from the tab."""
        if not self._is_installed and (self._shelf.decks.own or self.stores):
            wait_for(self._load(), again=self.load_for_own_decks)

    def send(self, target: Element, kind: str, detail: object = None) -> None:
        """Dispatch an event as soon as the workshop is listening."""

        def dispatch() -> None:
            self._press.close()  # Dropped or pasted cards matter more than a button.
            target.dispatchEvent(event)

        event = window.CustomEvent.new(kind, to_js({"bubbles": True, "detail": detail}))
        self._press.close()
        wait_for(self._load(), dispatch, again=lambda: self.send(target, kind, detail))

    def _pressed(self, event: DomEvent) -> None:
        """Press a button again once the workshop is listening. Only the last press counts."""
        if not self._is_installed:
            button, self._press = event.currentTarget, self._press.replaced()
            button.toggleAttribute("data-busy", True)
            self._press.on_close(lambda: button.removeAttribute("data-busy"))
            wait_for(self._load(), button.click, self._press, again=button.click)

    async def _load(self) -> None:
        if not self._is_installed:
            if not self._fetching or self._fetching.done():
                self._fetching = asyncio.ensure_future(self.fetch_decks())
            await self._fetching
            self.install()


async def fetch_art(deck: Deck) -> None:
    """Download a deck's drawings. If that fails, the game goes on with the device's own emoji."""
    if not all(map(faces.has_art, deck.pictures)):
        with suppress(Refusal):
            await assets.load("workshop")
            from game.browser.workshop import artwork

            await assets.ended(artwork.fetch(deck.pictures))


async def read_site_deck(file: Awaitable[bytes]) -> tuple[Deck, str]:
    """Return one of the site's decks, ready to deal, and any remark about its sounds."""
    data, _ = await asyncio.gather(file, assets.load("workshop"))  # The workshop has `deckfile`.
    from game.cards import deckfile

    await fetch_art(deck := deckfile.read(data))
    if not deck.sounds:
        return deck, ""
    from game.browser.workshop import sounds

    # A pupil cannot fix a sound that this browser cannot read, and can play without it.
    return await sounds.with_prepared(deck, keeps_unreadable=True)
