"""Opens a deck file."""

from pyodide.ffi import JsException

from game.browser.dom import Element
from game.browser.notice import joined, notify, refusals_shown
from game.browser.panels import art_loader
from game.browser.workshop import photos, scaling, sounds
from game.browser.workshop.preparation import preparing, with_progress
from game.cards import deckfile
from game.cards.deck import Deck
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
    ticket = shelf.request()
    with refusals_shown(file.name):
        async with preparing:
            deckfile.check_size(file.size)
            if not (deck := deckfile.read(await contents(file))).pairs:
                raise Refusal("no-pairs")
            deck, cut = await sounds.with_prepared(await _with_checked_photos(deck))
            await art_loader.fetch(deck)
        remark = photos.deliver(shelf, ticket, shelf.add(deck, filed=True).key, file.name)
        remark = remark or making.unknown_in_deck(remembered.mistakes(deck.play))
        notify(joined(remark, cut))
    shelf.hand_in(ticket)


async def _with_checked_photos(deck: Deck) -> Deck:
    checked: dict[bytes, bytes] = {}
    for photo in with_progress(deck.photos, making.photo_progress):
        try:
            checked[photo.data] = await scaling.checked(photo.data)
        except Refusal as refusal:
            raise scaling.fault(refusal.cause, [play.name(photo, deck)]) from None
    return editing.with_attachments(deck, checked)
