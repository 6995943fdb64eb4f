"""Opens a deck file."""

from pyodide.ffi import JsException

from game.browser import faces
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
from game.text.catalogue import _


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
            deck, cut = await _with_checked_sounds(await _with_checked_photos(deck))
            await art_loader.fetch(deck)
        remark = photos.deliver(shelf, ticket, shelf.add(deck, filed=True).key, file.name)
        remark = remark or making.unknown_in_deck(remembered.mistakes(deck.play))
        notify(joined(remark, making.sounds_cut(cut)))
    shelf.hand_in(ticket)


async def _with_checked_photos(deck: Deck) -> Deck:
    checked: dict[bytes, bytes] = {}
    for photo in with_progress(deck.photos, making.photo_progress):
        try:
            checked[photo.data] = await scaling.checked(photo.data)
        except Refusal as refusal:
            raise scaling.fault(refusal.cause, [play.name(photo, deck)]) from None
    return editing.with_attachments(deck, checked)


async def _with_checked_sounds(deck: Deck) -> tuple[Deck, list[str]]:
    """Return the deck, and the name of each pair with a sound that was too long."""
    numbers = {card.sound: number for number, pair in enumerate(deck.pairs, 1) for card in pair}
    checked, cut = {}, []
    for sound in with_progress(sounds.unprepared(deck), making.sound_progress):
        try:
            checked[sound], was_cut = await sounds.prepared(faces.blob(sound))
        except Refusal:
            raise Refusal("deck-sound-unreadable", number=numbers[sound]) from None
        cut += [_("Pair {number}", number=numbers[sound])] * was_cut
    return editing.with_attachments(deck, checked), cut
