"""Opens the page's address, at the start and whenever it changes."""

from contextlib import suppress
from functools import partial

from pyscript import document, when, window

from game.browser import language
from game.browser.dom import close_dialogs, fragment, replace_entry, root
from game.browser.notice import joined, notify, refusals_shown
from game.browser.panels import daily, options, tab
from game.browser.panels.site_decks import SiteDecks
from game.browser.panels.updates import Updates
from game.browser.panels.workshop_loader import WorkshopLoader, fetch_art
from game.browser.waiting import wait_for
from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.cards.sets import CLASSIC
from game.decks import visit
from game.decks.shelf import Shelf
from game.decks.ticket import CLOSED, Ticket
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
        """Download what the first address needs. loader.js has already started on it."""
        text = None
        while text != fragment():  # The address may change meanwhile.
            await self._fetch(text := fragment(), tab.note(), CLOSED)

    def open_first(self) -> None:
        self._open(fragment(), tab.note(), first=True)
        when("hashchange", window)(self._open_another)

    def _open_another(self) -> None:
        # These are read now, because a new deal may change them during the download.
        text, note = fragment(), tab.note()
        close_dialogs()
        self._open_when_fetched(text, note)

    def _open_when_fetched(self, text: str, note: visit.Note) -> None:
        def open_it() -> None:
            self._open(text, note)
            self._updates.follow_choice(name)

        name, ticket = link.wanted_set(text), self._shelf.request()
        again = partial(self._open_when_fetched, text, note)
        title = self._site_decks.missing_title(name)
        wait_for(self._fetch(text, note, ticket), open_it, ticket, again, title)

    async def _fetch(self, text: str, note: visit.Note, ticket: Ticket) -> None:
        """Download the deck and the drawings that an address needs."""
        # Once the stores are loaded, they read the decks of each history entry by themselves.
        needs_own_decks = link.wanted_id(text) or (tab.has_cards() and not self._workshop.stores)
        await self._site_decks.fetch(link.wanted_set(text), ticket)
        if needs_own_decks:
            await self._workshop.fetch_decks(link.wanted_id(text))
        await fetch_art(self._deck_in(text, note))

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
        """Do what an address asks. If its deck is missing, the game in progress stays."""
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
            # This comes after the deal, which sets the language.
            remark = joined(*notices.about_opening(opening))
        if name := opening.address.missing_deck:
            self._updates.look_for(text, notices.no_such_deck(name), notices.deck_not_here(name))
        elif opening.address.other_edition:  # The link may be newer than this copy of the site.
            self._updates.look_for(text)
        if remark:
            replace_entry(text)  # Keep the address, so that it can be opened again later.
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
