"""Runs the fields of "Word list" that are about the deck: its title and its sides' languages."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from pyscript import when

from game.browser import assets
from game.browser.dom import DomEvent
from game.browser.workshop import artwork, menus
from game.browser.workshop.dialogs import Dialog
from game.cards.card import tidy
from game.cards.deck import Deck
from game.cards.naming import LANGUAGES
from game.lists.listing import Listing
from game.text.catalogue import _

PATIENCE = 3  # "Use these pairs" waits this many seconds for the words that tell a language.


class Details:
    def __init__(self, dialog: Dialog) -> None:
        self._all, self.title = dialog.find("#list-details"), dialog.find("#list-title")
        self._menus = [*self._all.querySelectorAll("select")]
        self._listing = Listing()
        self._chosen: dict[int, str] = {}  # the player's languages, by the list's columns
        when("change", self._menus)(self._choose)

    def open(self, has_title: bool) -> None:
        self.title.parentElement.hidden = not has_title
        for menu in self._menus:
            menus.fill(menu, [*LANGUAGES, "eo"], "", empty=_("Same as the game"))
        self._lexicon = artwork.fetch_lexicon()
        assets.after([self._lexicon], lambda: self.show(self._listing))

    def show(self, listing: Listing) -> None:
        if not listing.follows(self._listing):
            self._chosen.clear()
        self._listing, self._all.hidden = listing, not listing.rows
        self._menus[1].parentElement.hidden = not listing.deck.has_two_sides
        for menu, tag in zip(self._menus, self.deck().languages, strict=True):
            menu.value = tag

    def deck(self, with_guesses: bool = True) -> Deck:
        """Return the list's deck. A language is the player's, the header's, or else a guess."""
        deck, rows = self._listing.deck, self._listing.rows
        tags = artwork.languages_of(deck.pairs, deck.languages) if with_guesses else deck.languages
        first, second = map(self._chosen.get, rows.columns if rows else (0, 1), tags)
        return replace(deck, title=tidy(self.title.value), languages=(first, second))

    def when_ready(self, then: Callable[[], None]) -> None:
        if self._lexicon.done():
            then()
        else:
            waiting = asyncio.ensure_future(asyncio.wait([self._lexicon], timeout=PATIENCE))
            waiting.add_done_callback(lambda future: then())

    def _choose(self, event: DomEvent) -> None:
        if rows := self._listing.rows:
            self._chosen[rows.columns[self._menus.index(event.target)]] = event.target.value
