"""Saves or sends the current deck as a file, and says which decks are not saved."""

import asyncio
from dataclasses import replace

from pyscript import document, when, window
from pyscript.ffi import to_js

from game.browser.dom import DomEvent, Element, bring_into_view, by_id, create
from game.browser.notice import dismiss, joined, refusals_shown, report
from game.browser.panels import pictures, share
from game.browser.workshop import photos
from game.browser.workshop.dialogs import Dialog
from game.cards import deckfile
from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.decks.shelf import Shelf
from game.engine import remembered
from game.engine.session import Session
from game.text import making
from game.text.catalogue import _


class Saving:
    def __init__(self, session: Session, shelf: Shelf, maker: Dialog) -> None:
        self._session, self._shelf = session, shelf
        self._lines = [*document.querySelectorAll(".saving"), maker.find(".saving")]
        when("click", [line.lastElementChild for line in self._lines])(self._save_from_line)
        when("click", "#save-deck")(self._save_current)
        when("click", "#send-deck")(self._send)
        if hasattr(window.navigator, "canShare"):
            sample = {"files": [_file(b"PK", "a" + deckfile.SUFFIX)]}
            by_id("send-deck").hidden = not window.navigator.canShare(to_js(sample))

    def show(self) -> None:
        for line in self._lines:
            self._draw(line)

    def _draw(self, line: Element, news: str = "") -> None:
        decks, (words, button) = self._unsaved(line), line.children
        titles = [pictures.title(self._shelf, deck.key) for deck in decks]
        warning = making.not_saved([] if line.closest("#maker") else titles) if decks else ""
        words.textContent = joined(news, warning)
        line.hidden, button.hidden = not (news or decks), not decks

    def _unsaved(self, line: Element) -> list[Deck]:
        """Return the decks that a line is about: all in Options, and the current one elsewhere."""
        current = self._shelf.decks.current
        decks = sorted(self._shelf.decks.unsaved(), key=lambda deck: deck.key != current)
        return decks if line.id == "all-unsaved" else [d for d in decks if d.key == current]

    async def _save_from_line(self, event: DomEvent) -> None:
        line = event.target.parentElement
        await photos.all_prepared()
        if decks := self._unsaved(line):
            self._draw(line, news=self._save(decks[0]))
            line.firstElementChild.focus()  # The button may have gone.
            bring_into_view(line)

    async def _save_current(self) -> None:
        await photos.all_prepared()
        with refusals_shown(near=by_id("share-actions")):
            report("link-status", self._save(self._shelf.ready_deck()), share.box_reminder())

    def _save(self, deck: Deck) -> str:
        file = self._file_of(deck)
        address = window.URL.createObjectURL(file)
        create("a", href=address, download=file.name).click()
        asyncio.get_event_loop().call_later(60, window.URL.revokeObjectURL, address)
        self._shelf.mark_kept(deck)
        return _("Saving “{file}” with your downloads.", file=file.name)

    def _send(self) -> None:
        def save_instead() -> None:  # Chromium says that it can share any file, and then refuses.
            by_id("send-deck").hidden = True
            by_id("save-deck").focus()
            report("link-status", _("This browser cannot send the file."), self._save(deck))

        dismiss()
        with refusals_shown(near=by_id("share-actions")):
            if photos.preparing.locked():  # A browser shares only within the press.
                raise Refusal("not-ready")
            deck = self._shelf.ready_deck()
            content = {"files": [self._file_of(deck)]}
            share.share(content, save_instead, then=lambda: self._shelf.mark_kept(deck))

    def _file_of(self, deck: Deck) -> Element:
        play = remembered.write(self._session.table.board, self._session.options)
        name = deckfile.file_name(deck, untitled=_("Cards"))
        return _file(deckfile.write(replace(deck, play=play)), name)


def _file(data: bytes, name: str) -> Element:
    # With a zip's own type, some browsers would add ".zip" to the name.
    return window.File.new(to_js([data]), name, to_js({"type": "application/octet-stream"}))
