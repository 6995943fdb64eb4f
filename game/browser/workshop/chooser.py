"""Runs "Choose cards", the gallery of every deck. One press deals a deck."""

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
from game.browser.notice import dismiss, notify
from game.browser.panels import daily, sheet
from game.browser.panels.site_decks import CATALOGUE, SiteDecks
from game.browser.storage import database
from game.browser.storage.stores import Stores
from game.browser.waiting import wait_for
from game.browser.workshop import artwork, menus, ready_made
from game.browser.workshop.dialogs import Dialog
from game.browser.workshop.ready_made import Offer
from game.browser.workshop.tiles import CoverLoader, Tiles, add_note
from game.cards import deckfile
from game.cards.card import Pair, Picture, Word
from game.cards.deck import Deck
from game.cards.grammar import LESSON_ARTICLES
from game.cards.naming import NAMED, VARIETIES, WITH_READINGS, Aids
from game.cards.refusal import Refusal
from game.cards.sets import SETS
from game.cards.topics import COVER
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
        self.dialog = Dialog("chooser-dialog")
        find = self._find = self.dialog.find
        self._tiles, self._words_in = Tiles(), find("#pair-with")
        self._articles, self._readings = find("#with-articles"), find("#with-readings")
        self._covers: dict[str, tuple[Pair, ...]] = {}  # the site's decks' first pairs, by file
        self._list_languages()
        when("click", "#cards")(self._open)
        when("click", find(".body"))(self._pressed)
        when("change", [self._words_in, self._articles, self._readings])(self._draw_ready_made)

    def aids(self) -> Aids:
        """Return the switches for lessons. The card maker uses them too."""
        return Aids(self._articles.checked, self._readings.checked)

    def show(self) -> None:
        """Draw the kept decks again if the device's list has changed."""
        if self.dialog.is_open and self._kept is not self._shelf.decks.kept:
            self._draw_own()

    def _open(self) -> None:
        if self.dialog.is_open:
            return
        close_panels()
        self._find("#edit-classic").hidden = not by_id("edit-cards").hidden
        self._tiles.clear()
        self._list_languages()
        self._draw_own()
        self._draw_ready_made()
        self.dialog.open()

    def _pressed(self, event: DomEvent) -> None:
        if link := event.target.closest("nav a"):
            event.preventDefault()  # Following the link would change the address.
            group = self._find(link.hash)
            group.scrollIntoView()
            group.querySelector(".tile").focus()
        elif tile := event.target.closest(".tile"):
            dismiss()
            before = self._shelf.decks.pending
            self._tiles.press(tile)
            if (ticket := self._shelf.decks.pending) and ticket is not before:
                tile.setAttribute("aria-busy", "true")
                ticket.on_close(lambda: tile.removeAttribute("aria-busy"))
                # After the chooser has closed, a slow deck must not replace a game that has begun.
                self.dialog.request().on_close(ticket.close)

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
        taken = [offer.title for offer in ready_made.every()]
        title_of = partial(ready_made.title, self._shelf)
        titles = notices.titles([*kept, *own], taken, language.name_of, title_of)
        current_id = self._shelf.current.id if decks.is_kept(self._shelf.current) else ""
        for its_id in decks.kept:
            load_cover, choose = partial(_cover_of_kept, its_id), partial(self._choose_kept, its_id)
            tile = self._tiles.new(titles[its_id], load_cover, choose, its_id == current_id)
            groups.setdefault(_("On this device"), []).append(tile)
        for name, listed in CATALOGUE.items():
            load_cover = partial(self._cover_of_site_deck, listed.cover)
            choose = partial(self._choose_site_deck, name)
            tile = self._tiles.new(listed.title, load_cover, choose, name == current)
            groups.setdefault(listed.group or SITE, []).append(tile)
        for deck in own:
            choose, is_current = partial(self._deal, deck.key), deck.key == current
            tile = self._tiles.new(titles[deck.key], _cover_of(deck.pairs), choose, is_current)
            if deck in unsaved:
                add_note(tile, _("Not saved"))
            groups.setdefault(_("From this visit"), []).append(tile)
        self._find("#own-decks").replaceChildren(*(_group(*each) for each in groups.items()))

    def _draw_ready_made(self) -> None:
        """Draw the groups, and a link to each. A lesson that the language lacks is left out."""
        tag, is_daily = self._words_in.value, bool(self._session.table.source.day)
        self._articles.closest("div").hidden = tag not in LESSON_ARTICLES
        self._readings.closest("div").hidden = (tag or root.lang) not in WITH_READINGS
        tile = partial(self._tile, words_in=tag, in_play=self._title_in_play())
        groups = {
            heading: [tile(offer) for offer in offers if offer.has_names or offer.deck(tag).pairs]
            for heading, offers in ready_made.groups().items()
        }
        pictures, *_others, maths = groups.values()
        cover = _cover_of(((Picture("🗓️"), Picture("🗓️")),))
        pictures.insert(0, self._tiles.new(_("Today's deal"), cover, self._deal_today, is_daily))
        maths.append(self._tile_of_times_tables())
        self._find("#ready-made").replaceChildren(*(_group(*each) for each in groups.items()))
        self._find("nav").replaceChildren()
        for number, heading in enumerate(groups):
            self._find("#ready-made").children[number].id = name = f"group-{number}"
            self._find("nav").append(create("a", href=f"#{name}", textContent=heading))

    def _tile_of_times_tables(self) -> Element:
        def show_tables() -> None:
            opener.setAttribute("aria-expanded", "true")
            tile = partial(self._tile, words_in="", in_play=self._title_in_play())
            tables.replaceChildren(*map(tile, ready_made.times_tables()))
            tables.firstChild.focus()
            bring_into_view(tables)

        tables, cover = self._find("#times-tables"), ((Word("7 × 8"), Word("56")),)
        opener = self._tiles.new(_("Times tables"), _cover_of(cover), show_tables, is_current=False)
        opener.setAttribute("aria-expanded", "false")
        tables.replaceChildren()
        return opener

    def _title_in_play(self) -> str:
        """Return the title of the ready-made deck that is being played, or nothing."""
        deck = self._shelf.current
        if deck.key in SETS:
            return "" if self._session.table.source.day else notices.title(deck)
        return ready_made.title(self._shelf, deck) if ready_made.includes(deck) else ""

    def _tile(self, offer: Offer, words_in: str, in_play: str) -> Element:
        def load_cover(draw: Callable[[tuple[Pair, ...]], None]) -> None:
            if offer.has_names:
                needs = [artwork.fetch_pack("covers"), *artwork.fetch_names(words_in)]
                wait_for(assets.ended(needs), lambda: draw(offer.deck(words_in, aids).pairs))
            else:
                _cover_of(offer.deck(words_in, aids).pairs)(draw)

        aids = self.aids()
        choose = partial(self._choose, offer, words_in, aids)
        return self._tiles.new(offer.title, load_cover, choose, offer.title == in_play)

    def _cover_of_site_deck(self, file: str, draw: Callable[[tuple[Pair, ...]], None]) -> None:
        def keep(data: bytes) -> None:
            self._covers[file] = deckfile.read(data).pairs

        cover = assets.once(file, keep)
        wait_for(assets.ended([cover]), lambda: draw(self._covers.get(file, ())))

    # Dealing

    def _choose(self, offer: Offer, words_in: str, aids: Aids) -> None:
        """Deal a ready-made deck once its drawings and words have been downloaded."""
        names = artwork.fetch_names(words_in) if offer.has_names else []
        art = artwork.fetch(offer.deck("" if offer.has_names else words_in).pictures)

        def deal() -> None:
            made = offer.deck(words_in, aids)
            # Nobody typed these cards, so they may go in the address, as a link's cards do.
            self._deal(made.key or self._shelf.add(made, linked=True).key)

        downloads = assets.arrived(names, optional=art)  # The device has emoji of its own.
        again = partial(self._choose, offer, words_in, aids)
        wait_for(downloads, deal, self._shelf.request(), again)

    def _choose_site_deck(self, name: str) -> None:
        def deal() -> None:
            self._deal(name)
            decks.reload_if_corrected(name)

        decks, ticket = self._site_decks, self._shelf.request()
        again = partial(self._choose_site_deck, name)
        wait_for(decks.fetch(name, ticket), deal, ticket, again, decks.missing_title(name))

    def _choose_kept(self, its_id: str) -> None:
        async def fetch() -> None:
            if entry := await self._stores.catch_up(its_id):
                await assets.ended(artwork.fetch(entry.deck.pictures))

        def deal() -> None:
            if (entry := self._shelf.decks.with_id(its_id)) and entry.is_kept:
                self._deal(entry.key)

        wait_for(fetch(), deal, self._shelf.request())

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


def _cover_of(pairs: tuple[Pair, ...]) -> CoverLoader:
    pictures = Deck(pairs[:COVER]).pictures
    return lambda draw: wait_for(assets.ended(artwork.fetch(pictures)), lambda: draw(pairs))


def _cover_of_kept(its_id: str, draw: Callable[[tuple[Pair, ...]], None]) -> None:
    async def read() -> None:
        with suppress(DeviceError, Refusal):  # The tile has its title, and can still be pressed.
            _cover_of(deckfile.read(await database.cover(its_id)).pairs)(draw)

    wait_for(read())


def _group(title: str, tiles: list[Element]) -> Element:
    group = create("div")
    group.append(create("h3", dir="auto", textContent=title), create("div", className="tiles"))
    group.lastChild.append(*tiles)
    return group
