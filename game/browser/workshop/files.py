"""Saving the deck in play as a file, and opening one."""

import asyncio
from dataclasses import replace

from pyodide.ffi import JsException
from pyscript import document, when, window

from game.browser import faces
from game.browser.dom import Element, by_id, create, take_files
from game.browser.notice import refusals_shown, report
from game.browser.panels import sheet
from game.browser.panels.shelf import Shelf
from game.browser.workshop import scaling
from game.cards import deckfile, imagefile
from game.cards.card import Card, Photo
from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.engine.session import Session
from game.text import notices
from game.text.catalogue import _


async def contents(file: Element) -> bytes:
    try:
        return bytes((await file.arrayBuffer()).to_bytes())
    except JsException:  # a folder, or a file that has gone since it was chosen
        raise Refusal("unreadable") from None


class DeckFiles:
    def __init__(self, session: Session, shelf: Shelf) -> None:
        self._session, self._shelf = session, shelf
        self.saved: list[Deck] = []  # the latest few that are known to be in a file
        when("click", "#save-deck")(self._save)
        when("change", "#open-deck")(self._open_chosen)

    async def open(self, file: Element) -> None:
        with refusals_shown(near=by_id("share-actions"), file=file.name):
            deckfile.check_size(file.size)
            deck = await _prepared(deckfile.read(await contents(file)))
            self._session.new_game(deck=deck)
            self._note(deck)
            for dialog in document.querySelectorAll("dialog"):  # if the file was dropped on one
                dialog.close()
            sheet.reveal_board()

    async def _open_chosen(self) -> None:
        for file in take_files(by_id("open-deck")):
            await self.open(file)

    def _save(self) -> None:
        deck = self._session.table.deck
        name = deckfile.file_name(deck, untitled=_("Cards"))
        address = window.URL.createObjectURL(faces.blob(deckfile.write(deck), "application/zip"))
        create("a", href=address, download=name).click()
        asyncio.get_event_loop().call_later(60, window.URL.revokeObjectURL, address)
        self._note(deck)
        saving = _("Saving “{file}” with your downloads.", file=name)
        report("link-status", saving, notices.left_behind(self._shelf.unplayed))

    def _note(self, deck: Deck) -> None:
        self.saved = [*(other for other in self.saved if other in self._shelf.own.values()), deck]


async def _prepared(deck: Deck) -> Deck:
    """A file made by hand may hold photos straight from a camera. Saved ones stay as they are."""
    scaled: dict[bytes, bytes] = {}
    for number, photo in enumerate(deck.photos, 1):
        if not imagefile.is_prepared(photo.data):
            kind = "image/svg+xml" if b"<svg" in photo.data[:1000] else ""
            try:
                scaled[photo.data] = await scaling.scaled(faces.blob(photo.data, kind))
            except Refusal as refusal:
                raise scaling.fault(refusal.cause, [photo.name or str(number)]) from None

    def prepare(card: Card) -> Card:
        return (
            Photo(scaled.get(card.data, card.data), card.name) if isinstance(card, Photo) else card
        )

    return replace(deck, pairs=tuple((prepare(a), prepare(b)) for a, b in deck.pairs))
