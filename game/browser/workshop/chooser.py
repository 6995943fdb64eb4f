"""Runs "Choose cards", the gallery of every deck. One press deals a deck."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pyscript import when

from game.browser import assets, language
from game.browser.dom import (
    SITE,
    DomEvent,
    Element,
    bring_into_view,
    by_id,
    close_panels,
    create,
    root,
)
from game.browser.notice import dismiss, notify, refusals_shown
from game.browser.panels import art_loader, daily, sheet
from game.browser.panels.site_decks import CATALOGUE, SiteDecks
from game.browser.storage import database
from game.browser.storage.stores import Stores
from game.browser.workshop import artwork, menus, ready_made
from game.browser.workshop.dialogs import Dialog
from game.browser.workshop.tiles import Glimpse, Tiles, add_note
from game.cards import deckfile
from game.cards.card import Pair, Picture, Word
from game.cards.deck import Deck
from game.cards.grammar import LESSON_ARTICLES
from game.cards.naming import NAMED, VARIETIES
from game.cards.refusal import Refusal
from game.cards.topics import COVER
from game.decks.collection import Ticket
from game.decks.keeping import DeviceError
from game.decks.shelf import Shelf
from game.engine.session import Session
from game.text import notices
from game.text.catalogue import _


class Chooser:
    def __init__(
        self, session: Session, shelf: Shelf, site_decks: SiteDecks, stores: Stores
    ) -> None:
        self._session, self._shelf, self._site_decks = session, shelf, site_decks
        self._stores, self._kept = stores, shelf.decks.kept
        self.dialog = Dialog("chooser-dialog", on_close=self._stop_waiting)
        find = self._find = self.dialog.find
        self._tiles, self._words_in = Tiles(), find("#pair-with")
        self.articles = find("#with-articles")  # The card maker goes by this switch too.
        self._covers: dict[str, tuple[Pair, ...]] = {}  # the site's decks' first pairs, by file
        self._ticket: Ticket | None = None  # This is for the deck that the last press asked for.
        self._list_languages()
        when("click", "#cards")(self._open)
        when("click", find(".body"))(self._pressed)
        when("change", [self._words_in, self.articles])(self._draw_pictures)

    def show(self) -> None:
        """Take the mark off a tile whose deck is no longer awaited, and follow the device."""
        if self.dialog.is_open and self._kept is not self._shelf.decks.kept:
            self._draw_own()
        if self._ticket and self._ticket is not self._shelf.decks.pending:
            self._ticket = None
            if tile := self._find("[aria-busy]"):
                tile.removeAttribute("aria-busy")

    def _open(self) -> None:
        if self.dialog.is_open:
            return
        close_panels()
        self._find("#edit-classic").hidden = not by_id("edit-cards").hidden
        self._tiles.clear()
        self._list_languages()
        self._draw_own()
        self._draw_pictures()
        self._draw_numbers()
        self.dialog.open()

    def _pressed(self, event: DomEvent) -> None:
        if tile := event.target.closest(".tile"):
            dismiss()
            before = self._shelf.decks.pending
            self._tiles.press(tile)
            if self._shelf.decks.pending not in (before, None):
                self._ticket = self._shelf.decks.pending
                tile.setAttribute("aria-busy", "true")

    def _stop_waiting(self) -> None:
        """Give up a deck that is slow to come, or it would drop a game that is begun meanwhile."""
        self._shelf.hand_in(self._ticket)

    # Drawing

    def _list_languages(self) -> None:
        if self._words_in.lang != root.lang:
            self._words_in.lang = root.lang
            menus.fill(
                self._words_in, NAMED, self._words_in.value, _("the same picture"), VARIETIES
            )

    def _draw_own(self) -> None:
        """Draw the kept decks, the site's by their folders, and then the others of this visit."""
        decks, groups = self._shelf.decks, dict[str, list[Element]]()
        current, unsaved, self._kept = decks.current, decks.unsaved(), decks.kept
        kept = [Deck((), it.title, ("", it.language), key=it.id) for it in decks.kept.values()]
        own = [it for it in decks.listed() if not (decks.is_kept(it) and it.id in decks.kept)]
        own = [deck for deck in own if not ready_made.includes(deck)]
        taken = [deck.title for deck in (*ready_made.sets(), *ready_made.of_topics())]
        titles = notices.titles([*kept, *own], taken, language.name_of)
        current_id = self._shelf.current.id if decks.is_kept(self._shelf.current) else ""
        for its_id in decks.kept:
            glimpse, choose = partial(_glimpse_of_kept, its_id), partial(self._choose_kept, its_id)
            tile = self._tiles.new(titles[its_id], glimpse, choose, its_id == current_id)
            groups.setdefault(_("On this device"), []).append(tile)
        for name, listed in CATALOGUE.items():
            glimpse = partial(self._glimpse_of_site_deck, listed.cover)
            choose = partial(self._site_decks.fetch, name, partial(self._deal, name))
            tile = self._tiles.new(listed.title, glimpse, choose, name == current)
            groups.setdefault(listed.group or SITE, []).append(tile)
        for deck in own:
            choose, is_current = partial(self._deal, deck.key), deck.key == current
            tile = self._tiles.new(titles[deck.key], _glimpse(deck.pairs), choose, is_current)
            if deck in unsaved:
                add_note(tile, _("Not saved"))
            groups.setdefault(_("From this visit"), []).append(tile)
        self._find("#own-decks").replaceChildren(*(_group(*each) for each in groups.items()))

    def _draw_pictures(self) -> None:
        tag, is_daily = self._words_in.value, bool(self._session.table.source.day)
        self.articles.closest("div").hidden = tag not in LESSON_ARTICLES
        cover = ((Picture("📅"), Picture("📅")),)
        today = self._tiles.new(_("Today's deal"), _glimpse(cover), self._deal_today, is_daily)
        tiles = (self._tile(deck, tag) for deck in (*ready_made.sets(), *ready_made.of_topics()))
        self._find("#picture-decks").replaceChildren(today, *tiles)

    def _draw_numbers(self) -> None:
        def show_tables() -> None:
            opener.setAttribute("aria-expanded", "true")
            tables.replaceChildren(*map(self._tile, ready_made.times_tables()))
            tables.firstChild.focus()
            bring_into_view(tables)

        tables, cover = self._find("#times-tables"), ((Word("7 × 8"), Word("56")),)
        opener = self._tiles.new(_("Times tables"), _glimpse(cover), show_tables, is_current=False)
        opener.setAttribute("aria-expanded", "false")
        tables.replaceChildren()
        self._find("#number-decks").replaceChildren(*map(self._tile, ready_made.numbers()), opener)

    def _tile(self, deck: Deck, words_in: str = "") -> Element:
        def glimpse(draw: Callable[[tuple[Pair, ...]], None]) -> None:
            needs = [artwork.fetch_pack("covers"), *artwork.fetch_names(words_in)]
            assets.after(needs, lambda: draw(ready_made.with_words(deck, words_in, articles).pairs))

        current, articles = self._shelf.current, self.articles.checked
        if deck.key == current.key:
            is_current = not self._session.table.source.day
        else:
            is_current = deck.title == notices.title(current) and ready_made.includes(current)
        choose = partial(self._choose, deck, words_in, articles)
        return self._tiles.new(deck.title, glimpse, choose, is_current)

    def _glimpse_of_site_deck(self, file: str, draw: Callable[[tuple[Pair, ...]], None]) -> None:
        def keep(data: bytes) -> None:
            self._covers[file] = deckfile.read(data).pairs

        cover = assets.once(file, keep)
        assets.after([cover], lambda: draw(self._covers.get(file, ())))

    # Dealing

    def _choose(self, deck: Deck, words_in: str, articles: bool) -> None:
        """Deal a ready-made deck once its drawings and words have come."""
        names, art = artwork.fetch_names(words_in), artwork.fetch(deck.pictures)
        ticket = self._shelf.request()

        def deal() -> None:
            with refusals_shown(again=lambda: self._choose(deck, words_in, articles)):
                if self._shelf.hand_in(ticket):
                    assets.check(names, optional=art)  # The device has emoji of its own.
                    is_set = deck.key and not words_in
                    made = ready_made.with_words(deck, words_in, articles)
                    # Nobody typed it, so it may go in the address as a link's cards do.
                    self._deal(made.key if is_set else self._shelf.add(made, linked=True).key)

        assets.after([*names, *art], deal)

    def _choose_kept(self, its_id: str) -> None:
        async def deal() -> None:
            if entry := await self._stores.catch_up(its_id):
                await art_loader.fetch(entry.deck)
            if self._shelf.hand_in(ticket) and entry:
                self._deal(entry.key)

        ticket, self._fetching = self._shelf.request(), asyncio.ensure_future(deal())

    def _deal(self, key: str) -> None:
        try:
            self._shelf.choose(key)
        except Refusal as refusal:
            self.dialog.close()
            notify(notices.cannot_deal(refusal))
        else:
            self._leave()

    def _deal_today(self) -> None:
        daily.deal(self._session)
        self._leave()

    def _leave(self) -> None:
        if self.dialog.is_open:
            self.dialog.close()
            sheet.reveal_board(focus=True)


def _glimpse(pairs: tuple[Pair, ...]) -> Glimpse:
    pictures = Deck(pairs[:COVER]).pictures
    return lambda draw: assets.after(artwork.fetch(pictures), lambda: draw(pairs))


def _glimpse_of_kept(its_id: str, draw: Callable[[tuple[Pair, ...]], None]) -> None:
    def use(reading: asyncio.Future[bytes]) -> None:
        with suppress(DeviceError, Refusal):  # The tile has its title, and can still be pressed.
            _glimpse(deckfile.read(reading.result()).pairs)(draw)

    asyncio.ensure_future(database.cover(its_id)).add_done_callback(use)


def _group(title: str, tiles: list[Element]) -> Element:
    group = create("div")
    group.append(create("h3", dir="auto", textContent=title), create("div", className="tiles"))
    group.lastChild.append(*tiles)
    return group
