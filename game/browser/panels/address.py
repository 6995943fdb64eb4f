"""Opens the page's address, at the start and whenever it changes."""

import asyncio
from contextlib import suppress

from pyscript import document, when, window

from game.browser import language
from game.browser.dom import close_dialogs, fragment, replace_entry, root
from game.browser.notice import joined, notify, refusals_shown
from game.browser.panels import art_loader, daily, options, tab
from game.browser.panels.site_decks import SiteDecks
from game.browser.panels.updates import Updates
from game.browser.panels.workshop_loader import WorkshopLoader
from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.cards.sets import CLASSIC
from game.decks import visit
from game.decks.shelf import Shelf
from game.engine import link
from game.engine.board import TINY
from game.engine.bookmark import Address
from game.engine.dealing import fitting_board
from game.engine.session import Session
from game.text import notices
from game.text.refusals import refused


class Opener:
    def __init__(
        self,
        session: Session,
        shelf: Shelf,
        site_decks: SiteDecks,
        workshop: WorkshopLoader,
        updates: Updates,
    ) -> None:
        self._session, self._shelf, self._site_decks = session, shelf, site_decks
        self._workshop, self._updates = workshop, updates

    async def await_deck(self) -> None:
        """Fetch the deck and the art that the address needs. The loader has begun on them."""
        text = None
        while text != fragment():  # The address may change meanwhile.
            if self._site_decks.is_missing(key := link.wanted_set(text := fragment())):
                await self._site_decks.download(key)
            if link.wanted_id(text) or tab.has_cards():
                await self._workshop.fetch_decks(link.wanted_id(text))
            await art_loader.fetch(self._deck_in(text, tab.note()))

    def open_first(self) -> None:
        self._open(fragment(), tab.note(), first=True)
        when("hashchange", window)(self._open_another)

    def _open_another(self) -> None:
        # A new deal may change the address and the note while a deck is on its way.
        text, note, shelf = fragment(), tab.note(), self._shelf
        # Once they are loaded, the stores take in an entry's decks before this is called.
        needs_own_decks = link.wanted_id(text) or (tab.has_cards() and not self._workshop.stores)

        def open_with_art() -> None:
            art_loader.when_drawn(shelf, self._deck_in(text, note), lambda: self._open(text, note))

        async def fetch_own_decks() -> None:
            with refusals_shown(again=self._open_another):
                await self._workshop.fetch_decks(link.wanted_id(text))
                if shelf.hand_in(ticket):
                    self._site_decks.fetch(link.wanted_set(text), then=open_with_art)
            shelf.hand_in(ticket)

        close_dialogs()
        if needs_own_decks:
            ticket, self._fetching = shelf.request(), asyncio.ensure_future(fetch_own_decks())
        else:
            self._site_decks.fetch(link.wanted_set(text), then=open_with_art)

    def _read(self, text: str) -> Address:
        return link.read_address(text, language.directions(), self._shelf.decks.sets, daily.today())

    def _deck_in(self, text: str, note: visit.Note) -> Deck:
        """Return the deck that an address opens. A refusal is left for `_open`, which shows it."""
        if link.is_link(text) or self._shelf.decks.own:
            with suppress(Refusal):
                decks = self._shelf.decks
                return visit.on_open(self._read(text), text, note, decks, None).address.deck
        return CLASSIC

    def _open(self, text: str, note: visit.Note, first: bool = False) -> None:
        """Do what an address asks. One whose deck may yet come does not drop a game."""
        decks, table = self._shelf.decks, None if first else self._session.table
        try:
            opening = visit.on_open(self._read(text), text, note, decks, table)
            if first or not (opening.address.missing_deck or opening.is_missing):
                self._follow(opening, first)
        except Refusal as refusal:
            opening = visit.on_open(Address(), "", visit.Note(), decks, None)
            if first:
                self._follow(opening, first)
            remark = refused(refusal)
            if refusal.cause == "link-newer":
                self._updates.look_for(text, if_current=remark, if_offline=remark)
        else:
            remark = joined(*notices.about_opening(opening))  # The deal has set the language.
        if name := opening.address.missing_deck:
            self._updates.look_for(text, notices.no_such_deck(name), notices.deck_not_here(name))
        elif opening.address.other_edition:  # The link may be newer than this copy of the site.
            self._updates.look_for(text)
        if remark:
            replace_entry(text)  # It stays as it came, so that it can be opened again later.
            notify(remark, "offer-to-open" * (opening.address.needs_file or opening.is_missing))

    def _follow(self, opening: visit.Opening, first: bool) -> None:
        if first and root.hasAttribute("data-chosen"):  # A radio was pressed while Python loaded.
            board, players = options.chosen()
            if opening.address.deal and not document.querySelector(".card[data-pressed]"):
                self._shelf.open(opening)  # Undo brings this back.
            address = opening.address._replace(board=board, players=players, deal=None)
            opening = opening._replace(address=address)
        self._shelf.open(opening)
        with refusals_shown():  # This says why a deck that is too small has not been dealt.
            fitting_board(TINY, self._shelf.current)
