"""The decks at hand: the site's sets, and the player's own, which live only in this page."""

import asyncio
from collections.abc import Callable
from typing import Literal

from game.browser import assets, faces
from game.browser.dom import by_id
from game.browser.notice import notify
from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.cards.sets import SETS
from game.engine import events
from game.engine.link import name_of
from game.engine.table import Table
from game.text.refusals import refused


class Shelf:
    def __init__(self) -> None:
        self.sets = dict(SETS)  # the site's own decks join these once fetched
        self.own: dict[str, Deck] = {}  # the latest with "photos", and with only "words"
        self.unplayed: dict[Literal["list", "maker"], list[Deck]] = {}  # work not yet dealt
        published = by_id("pictures").querySelectorAll("[data-file]")
        self._files: dict[str, str] = {option.value: option.dataset.file for option in published}
        self._wanted = ""

    def name_of(self, deck: Deck) -> str:
        """Its value in the "Pictures" list."""
        return name_of(deck, self.sets) or ("photos" if deck.photos else "words")

    def keep(self, table: Table, event: events.Event) -> None:
        if isinstance(event, events.Setup):
            if (name := self.name_of(table.deck)) not in self.sets:
                self.own[name] = table.deck
            faces.release_all_but(table.deck.photos)

    def fetch(self, name: str, then: Callable[[], None]) -> None:
        """Call `then` once the named set is at hand or has failed to arrive: usually at once."""
        self._wanted = name
        if name in self.sets or name not in self._files:
            then()
        else:
            self._fetching = asyncio.ensure_future(self._download(name, then))

    async def _download(self, name: str, then: Callable[[], None]) -> None:
        failure = ""
        try:
            data, _ = await asyncio.gather(
                assets.download(self._files[name]), assets.load("workshop")
            )
            from game.cards import deckfile

            self.sets[name] = deckfile.read(data)
        except Refusal as refusal:
            failure = refused(refusal)
        if self._wanted == name:  # and not something chosen since
            then()
            if failure:
                notify(failure, near=by_id("glimpses"))
