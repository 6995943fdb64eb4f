"""Opens a deck file, and offers to keep it on this device."""

from collections.abc import Callable
from dataclasses import replace

from pyodide.ffi import JsException
from pyscript import when, window

from game.browser import assets
from game.browser.dom import Element, by_id, fragment, replace_entry
from game.browser.notice import joined, notify, refusals_shown
from game.browser.panels import sheet
from game.browser.storage.stores import Stores
from game.browser.workshop import artwork, photos, scaling, sounds
from game.browser.workshop.dialogs import Question
from game.browser.workshop.preparation import preparing, with_progress
from game.cards import deckfile
from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.decks import editing, stored
from game.decks.shelf import Shelf
from game.engine import events, link, remembered
from game.engine.table import Table
from game.text import making, play, storing


async def contents(file: Element) -> bytes:
    try:
        return bytes((await file.arrayBuffer()).to_bytes())
    except JsException:  # It is a folder, or a file that has gone since it was chosen.
        raise Refusal("unreadable") from None


class DeckFiles:
    def __init__(self, shelf: Shelf, stores: Stores, keep: Callable[[], None]) -> None:
        self._shelf, self._stores, self._keep = shelf, stores, keep
        self._question = Question("version-dialog")
        self._offered = ""  # the key of the deck that was opened last
        when("click", "#offer-to-keep")(self._take_offer)

    def show(self) -> None:
        entry = self._shelf.entry
        is_offered = entry and entry.key == self._offered and entry.has_copy and not entry.is_kept
        by_id("offer-to-keep").hidden = not is_offered

    def follow_game(self, table: Table, event: events.Event) -> None:
        if self._offered and isinstance(event, events.Flip) and table.options.screen == "board":
            self._offered = ""  # Board only must have no button that a stray tap could press.
            self.show()

    async def open(self, file: Element) -> None:
        shelf, ticket, address = self._shelf, self._shelf.request(), fragment()
        wanted = "" if shelf.decks.with_id(link.wanted_id(address)) else link.wanted_id(address)
        with refusals_shown(file.name):
            async with preparing:
                deckfile.check_size(file.size)
                if not (deck := deckfile.read(data := await contents(file))).pairs:
                    raise Refusal("no-pairs")
                deck, cut = await sounds.with_prepared(await _with_checked_photos(deck))
                await assets.ended(artwork.fetch(deck.pictures))
                key = await self._shelve(deck, stored.checksum(data), wanted)
            if key:
                self._offered, is_dealt = key, ticket.is_open
                remark = photos.deliver(shelf, ticket, key, file.name)
                if wanted and is_dealt and shelf.current.id == wanted:
                    # The address that asked for this deck is opened again, for its options.
                    replace_entry(address, {"table": ""})
                    window.dispatchEvent(window.Event.new("hashchange"))
                elif wanted:
                    remark = joined(remark, storing.other_deck())
                remark = remark or making.unknown_in_deck(remembered.mistakes(deck.play))
                notify(joined(remark, cut))
        ticket.close()

    async def _shelve(self, deck: Deck, checksum: str, wanted: str) -> str:
        """Put a file's deck on the shelf, and return its key. That is empty if the player cancels.

        The file's checksum becomes the id if the deck has none, or if it is kept as a second
        version.
        """
        shelf, stores = self._shelf, self._stores
        await stores.catch_up()
        is_known = deck.id and checksum not in (*shelf.decks.kept, wanted)
        deck = deck if is_known else replace(deck, id=checksum)
        kept = await stores.catch_up(deck.id)
        if deck.id not in shelf.decks.kept or (kept and kept.deck == deck):
            return shelf.add(deck, filed=True).key
        match await self._question.ask(storing.replace_or_keep(shelf.decks.kept[deck.id].title)):
            case "replace":
                return stores.keeper.replace_with(deck)
            case "both":
                other = checksum if checksum != deck.id else shelf.new_id()
                return stores.keeper.replace_with(replace(deck, id=other))
        return ""

    async def _take_offer(self) -> None:
        self._keep()
        sheet.reveal_board(focus=True)
        if await self._stores.catch_up(self._shelf.current.id):  # If not, a notice says why.
            notify(storing.now_kept())


async def _with_checked_photos(deck: Deck) -> Deck:
    checked: dict[bytes, bytes] = {}
    for photo in with_progress(deck.photos, making.photo_progress):
        try:
            checked[photo.data] = await scaling.checked(photo.data)
        except Refusal as refusal:
            raise scaling.fault(refusal.cause, [play.name(photo, deck)]) from None
    return editing.with_attachments(deck, checked)
