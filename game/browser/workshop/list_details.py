"""Runs the fields of "Word list" that are about the deck: its title and its sides' languages."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from game.browser import assets, language
from game.browser.dom import Element, root
from game.browser.waiting import wait_for
from game.browser.workshop import artwork, menus
from game.browser.workshop.dialogs import Dialog
from game.cards.card import tidy
from game.cards.deck import Deck
from game.cards.naming import LANGUAGES, named_language
from game.lists.listing import Listing
from game.text import making
from game.text.catalogue import _

PATIENCE_SECONDS = 3  # "Use these pairs" waits this long for the words that a guess needs.


class Details:
    def __init__(self, dialog: Dialog) -> None:
        self._all, self.title = dialog.find("#list-details"), dialog.find("#list-title")
        self.menus = [*self._all.querySelectorAll("select")]

    def open(self, has_title: bool, on_ready: Callable[[], None]) -> None:
        """Fill the menus, and call `on_ready` once a language can be guessed."""
        self.title.parentElement.hidden = not has_title
        for menu in self.menus:
            menus.fill(menu, [*LANGUAGES, "eo"], "", empty=_("Same as the game"))
        self._lexicon = artwork.fetch_lexicon()
        wait_for(assets.ended([self._lexicon]), on_ready)

    def show(self, listing: Listing) -> list[str]:
        """Set the menus. They may be out of view, so also return a sentence for each guess."""
        self._all.hidden = not listing.rows
        self.menus[1].parentElement.hidden = not listing.deck.has_two_sides
        tags = self.deck(listing).languages
        for menu, tag in zip(self.menus, tags, strict=True):
            menu.value = tag
        known = "", named_language(root.lang), *self.deck(listing, with_guesses=False).languages
        guessed = (tag for tag in dict.fromkeys(tags) if tag not in known)
        return [making.seem_to_be_in(language.name_of(tag)) for tag in guessed]

    def deck(self, listing: Listing, with_guesses: bool = True) -> Deck:
        """Return a list's deck. Each language comes from the player, the header, or a guess."""
        deck, rows = listing.deck, listing.rows
        tags = artwork.languages_of(deck.pairs, deck.languages) if with_guesses else deck.languages
        first, second = map(listing.languages.get, rows.columns if rows else (0, 1), tags)
        return replace(deck, title=tidy(self.title.value), languages=(first, second))

    def corrected(self, listing: Listing, menu: Element) -> Listing:
        """Return a listing with the language that has just been chosen in a menu."""
        column = listing.rows.columns[self.menus.index(menu)] if listing.rows else 0
        return replace(listing, languages={**listing.languages, column: menu.value})

    async def ready(self) -> None:
        """Wait until a language can be guessed, but no longer than `PATIENCE_SECONDS`."""
        if not self._lexicon.done():
            await asyncio.wait([self._lexicon], timeout=PATIENCE_SECONDS)
