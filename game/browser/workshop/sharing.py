"""Runs "Share", which offers each way to send or save that works for the current deck."""

import asyncio
from dataclasses import replace

from pyscript import document, when, window
from pyscript.ffi import to_js

from game.browser import faces
from game.browser.dom import (
    SITE,
    DomEvent,
    Element,
    bring_into_view,
    close_panels,
    create,
    with_fragment,
)
from game.browser.notice import report
from game.browser.panels import handing
from game.browser.waiting import wait_for
from game.browser.workshop import printing, qr, ready_made
from game.browser.workshop.dialogs import Dialog
from game.browser.workshop.preparation import all_prepared
from game.cards import deckfile
from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.decks.shelf import Shelf
from game.engine import bookmark, events, remembered
from game.engine.session import Session
from game.engine.table import Table
from game.text import making, notices, storing
from game.text.catalogue import _
from game.text.refusals import refused


class Sharing:
    def __init__(self, session: Session, shelf: Shelf) -> None:
        self._session, self._shelf, self._dialog = session, shelf, Dialog("share-dialog")
        find = self._find = self._dialog.find
        self._link, self._qr, self._ways = find("#link"), find("#qr"), find("#link-ways")
        if not _can_send():
            find("#send-deck").remove()
        when("click", "#share")(lambda: wait_for(all_prepared(), self._open))
        when("not-copied", document)(self._offer_to_copy)
        when("copy", self._link)(self._mark_linked)
        when("click", self._dialog.element)(self._pressed)
        when("change", find("#keep"))(self._ticked)
        self._drawn: tuple[bool, Deck] | None = None  # the link's deck, and whether it was kept

    def keep(self) -> None:
        """Keep the current deck on this device. A browser may forget it, so a file is saved too."""
        self._shelf.keep(True)
        if (entry := self._shelf.entry) and entry.deck not in entry.filed:
            self._save()
        if storage := getattr(window.navigator, "storage", None):  # This needs https.
            storage.persist().add_done_callback(lambda done: done.exception())

    def draw(self) -> None:
        """Show whether the deck is kept. The device may refuse it, or another tab may remove it."""
        if self._dialog.is_open:
            self._draw_device()

    def show(self, table: Table, event: events.Event) -> None:
        if isinstance(event, events.Setup) and self._dialog.is_open:  # A downloaded deck was dealt.
            self._draw()

    def _open(self) -> None:
        if not document.querySelector("dialog[open]"):
            close_panels()
            self._draw()
            self._dialog.open()

    def _draw(self) -> None:
        # Load the photos now, so that printing can start during the click.
        self._loaded = [faces.draw(photo) for photo in self._shelf.current.photos]
        self._find("#shared-deck").textContent = ready_made.title(self._shelf, self._shelf.current)
        self._find("#file-status").textContent = ""
        self._find("#copy-how").hidden = True
        self._find("#print-cards").parentElement.hidden = not printing.pairs_of(self._shelf.current)
        self._find("#no-sounds").hidden = not self._shelf.current.sounds
        self._drawn = None
        self._draw_device()

    def _draw_device(self) -> None:
        entry = self._shelf.entry
        self._find("#keep").checked = is_kept = bool(entry and entry.is_kept)
        is_own = self._shelf.current in self._shelf.decks.listed()
        is_ready_made = ready_made.includes(self._shelf.current)
        self._find("#device").hidden = not (is_kept or (is_own and not is_ready_made))
        self._find("#keep-status").textContent = storing.whereabouts(entry) if entry else ""
        if self._drawn != (is_kept, self._shelf.current):
            self._drawn = is_kept, self._shelf.current
            self._draw_link()

    def _draw_link(self) -> None:
        url, remark = self._link_and_remark()
        self._find("#link-status").textContent = remark
        self._say_how_to_keep(has_link=bool(url))
        self._find("#save-deck").classList.toggle("primary", not url)
        self._link.value, self._ways.hidden = url, not url
        self._qr.toggleAttribute("hidden", not 0 < len(url) <= qr.MAX_LENGTH)
        if not self._qr.hasAttribute("hidden"):
            qr.draw(self._qr, url)

    def _say_how_to_keep(self, has_link: bool = True) -> None:
        decks, deck = self._shelf.decks, self._shelf.current
        is_in_address = decks.is_kept(deck) or decks.is_public(deck)
        self._find("#keeping").textContent = making.how_to_keep(has_link, is_in_address)

    def _link_and_remark(self) -> tuple[str, str]:
        """Return the deck's link, if it can have one, and what its sender should know."""
        deck, table = self._shelf.current, self._session.table
        if handing.needs_file(deck, self._shelf):
            if not self._shelf.decks.is_kept(deck):
                return "", notices.file_instead(deck)
            address = bookmark.write_kept(table.options, deck, table.board, table.players)
            return with_fragment(address), storing.link_needs_file()
        try:
            url = handing.link_to(deck, table, self._shelf)
        except Refusal as refusal:
            return "", refused(refusal)
        too_long = _("This link is too long for a QR code.") if len(url) > qr.MAX_LENGTH else ""
        return url, f"{too_long} {notices.about_link(url)}".strip()

    def _pressed(self, event: DomEvent) -> None:
        deck, url = self._shelf.current, self._link.value
        match event.target.id:
            case "copy-link":
                handing.copy(url, then=self._copied, otherwise=self._select)
            case "save-deck":
                self._save()
            case "send-deck":
                handing.share(
                    {"files": [self._file()]},  # If there is text too, some apps drop the file.
                    then=lambda: self._filed(deck),
                    otherwise=lambda: self._save(_("This browser cannot send the file.")),
                )
            case "copy-how":
                status, text = self._find("#file-status"), making.how_to_open(with_fragment(""))
                handing.copy(
                    text,
                    then=lambda: report(status, _("Copied."), text),
                    otherwise=lambda: window.getSelection().selectAllChildren(status),
                )
            case "print-cards":
                backs, large = self._find("#print-backs"), self._find("#print-large")
                title = ready_made.title(self._shelf, deck) if deck.title else SITE
                printing.print_cards(deck, title, with_backs=backs.checked, large=large.checked)

    def _ticked(self, event: DomEvent) -> None:
        if event.target.checked:
            self.keep()
        else:
            self._shelf.keep(False)
        bring_into_view(self._find("#device"))  # A QR code may have come or gone above it.

    def _copied(self) -> None:
        report(self._find("#link-status"), _("Link copied."), self._link_and_remark()[1])
        self._mark_linked()

    def _mark_linked(self) -> None:
        # The link of a deck with photos or sounds does not hold its cards.
        if not self._shelf.current.has_photos_or_sounds:
            self._shelf.mark_saved(self._shelf.current, linked=True)
            self._say_how_to_keep()

    def _select(self) -> None:
        self._link.focus()
        self._link.select()
        report(self._find("#link-status"), _("The link is selected, ready to copy."))

    def _offer_to_copy(self, event: DomEvent) -> None:
        """Show the text of a challenge, because it could not be copied to the clipboard."""
        self._open()
        self._link.value, self._ways.hidden = event.detail.replace("\n", " "), False
        self._qr.toggleAttribute("hidden", True)
        self._select()

    def _save(self, why: str = "") -> None:
        address = window.URL.createObjectURL(file := self._file())
        create("a", href=address, download=file.name).click()
        asyncio.get_event_loop().call_later(60, window.URL.revokeObjectURL, address)
        news = _("Saving “{file}” with your downloads.", file=file.name)
        self._filed(self._shelf.current, why, news)

    def _filed(self, deck: Deck, *news: str) -> None:
        self._shelf.mark_saved(deck, filed=True)
        self._find("#copy-how").hidden = False
        report(self._find("#file-status"), *news, making.how_to_open(with_fragment("")))

    def _file(self) -> Element:
        play = remembered.write(self._session.table.board, self._session.options)
        deck = replace(self._shelf.current, play=play)
        return _file(deckfile.write(deck), deckfile.file_name(deck, untitled=_("Cards")))


def _file(data: bytes, name: str) -> Element:
    # With a zip's own type, some browsers would add ".zip" to the name.
    return window.File.new(to_js([data]), name, to_js({"type": "application/octet-stream"}))


def _can_send() -> bool:
    """Return whether the share sheet accepts a deck file. Chromium wrongly says that it does."""
    if "Chrome/" in window.navigator.userAgent or not hasattr(window.navigator, "canShare"):
        return False
    return bool(window.navigator.canShare(to_js({"files": [_file(b"PK", "a" + deckfile.SUFFIX)]})))
