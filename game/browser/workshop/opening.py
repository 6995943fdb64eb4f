"""Opens a deck file."""

from pyodide.ffi import JsException

from game.browser.dom import Element, by_id
from game.browser.notice import notify, refusals_shown
from game.browser.panels import art_loader, sheet
from game.browser.workshop import photos, scaling
from game.cards import deckfile
from game.cards.card import Photo
from game.cards.refusal import Refusal
from game.decks import editing
from game.decks.shelf import Shelf
from game.engine import remembered
from game.text import making, play


async def contents(file: Element) -> bytes:
    try:
        return bytes((await file.arrayBuffer()).to_bytes())
    except JsException:  # It is a folder, or a file that has gone since it was chosen.
        raise Refusal("unreadable") from None


async def open_deck(shelf: Shelf, file: Element) -> None:
    prepared: dict[bytes, bytes] = {}

    async def prepare(photo: Photo) -> None:
        try:
            prepared[photo.data] = await scaling.checked(photo.data)
        except Refusal as refusal:
            raise scaling.fault(refusal.cause, [play.name(photo, deck)]) from None

    shelf.expect(file)
    with refusals_shown(by_id("photo-actions"), file.name):
        deckfile.check_size(file.size)
        if not (deck := deckfile.read(await contents(file))).pairs:
            raise Refusal("no-pairs")
        await photos.prepare_each(deck.photos, prepare, by="photo-actions")
        await art_loader.fetch(deck)
        key = shelf.add(editing.with_photos(deck, prepared), kept=True).key
        if not (remark := photos.arrive(shelf, key, deck.play, file)):
            sheet.reveal_board()
        if remark := remark or making.unknown_in_deck(remembered.mistakes(deck.play)):
            notify(remark, by_id("photo-actions"))
    if shelf.decks.awaited == file:
        shelf.expect(None)
