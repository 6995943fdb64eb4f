"""Runs "Share", which has every way out for the current deck that can work for it."""

import asyncio
from dataclasses import replace

from pyscript import document, when, window
from pyscript.ffi import to_js

from game.browser import faces
from game.browser.dom import DomEvent, Element, close_panels, create, with_fragment
from game.browser.notice import report
from game.browser.panels import handing
from game.browser.workshop import printing, qr
from game.browser.workshop.dialogs import Dialog
from game.browser.workshop.preparation import when_prepared
from game.cards import deckfile
from game.cards.refusal import Refusal
from game.decks.shelf import Shelf
from game.engine import events, remembered
from game.engine.session import Session
from game.engine.table import Table
from game.text import making, notices
from game.text.catalogue import _
from game.text.refusals import refused


class Sharing:
    def __init__(self, session: Session, shelf: Shelf) -> None:
        self._session, self._shelf, self._dialog = session, shelf, Dialog("share-dialog")
        find = self._find = self._dialog.find
        self._link, self._qr, self._ways = find("#link"), find("#qr"), find("#link-ways")
        if not _can_send():
            find("#send-deck").remove()
        when("click", "#share")(lambda: when_prepared(self._open))
        when("not-copied", document)(self._offer_to_copy)
        when("copy", self._link)(self._mark_linked)
        when("click", self._dialog.element)(self._pressed)

    def show(self, table: Table, event: events.Event) -> None:
        if isinstance(event, events.Setup) and self._dialog.is_open:  # A download has been dealt.
            self._draw()

    def _open(self) -> None:
        if not document.querySelector("dialog[open]"):
            close_panels()
            self._draw()
            self._dialog.open()

    def _draw(self) -> None:
        # With its photos loaded ahead, a deck can be printed within the tap.
        self._loaded = [faces.draw(photo) for photo in self._shelf.current.photos]
        url, remark = self._link_and_remark()
        self._find("#shared-deck").textContent = notices.title(self._shelf.current)
        self._find("#link-status").textContent = remark
        self._find("#file-status").textContent = ""
        self._say_how_to_keep(has_link=bool(url))
        self._find("#save-deck").classList.toggle("primary", not url)
        self._find("#print-cards").parentElement.hidden = not printing.pairs_of(self._shelf.current)
        self._find("#no-sounds").hidden = not self._shelf.current.sounds
        self._link.value, self._ways.hidden = url, not url
        self._qr.toggleAttribute("hidden", not 0 < len(url) <= qr.MAX_LENGTH)
        if not self._qr.hasAttribute("hidden"):
            qr.draw(self._qr, url)

    def _say_how_to_keep(self, has_link: bool = True) -> None:
        is_in_address = self._shelf.decks.is_public(self._shelf.current)
        self._find("#keeping").textContent = making.how_to_keep(has_link, is_in_address)

    def _link_and_remark(self) -> tuple[str, str]:
        """Return the deck's link, if it can have one, and what its sender should know."""
        if handing.needs_file(deck := self._shelf.current, self._shelf):
            return "", notices.file_instead(deck)
        try:
            url = handing.link_to(deck, self._session.table, self._shelf)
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
                    {"files": [self._file()], "text": making.how_to_open(with_fragment(""))},
                    then=lambda: self._shelf.mark_kept(deck, filed=True),
                    otherwise=lambda: self._save(_("This browser cannot send the file.")),
                )
            case "print-cards":
                backs, large = self._find("#print-backs"), self._find("#print-large")
                printing.print_cards(deck, with_backs=backs.checked, large=large.checked)

    def _copied(self) -> None:
        report(self._find("#link-status"), _("Link copied."), self._link_and_remark()[1])
        self._mark_linked()

    def _mark_linked(self) -> None:
        if not self._shelf.current.has_attachments:  # Its challenge has classic pictures instead.
            self._shelf.mark_kept(self._shelf.current, linked=True)
            self._say_how_to_keep()

    def _select(self) -> None:
        self._link.focus()
        self._link.select()
        report(self._find("#link-status"), _("The link is selected, ready to copy."))

    def _offer_to_copy(self, event: DomEvent) -> None:
        """Show a challenge that the clipboard would not take."""
        self._open()
        self._link.value, self._ways.hidden = event.detail.replace("\n", " "), False
        self._qr.toggleAttribute("hidden", True)
        self._select()

    def _save(self, why: str = "") -> None:
        address = window.URL.createObjectURL(file := self._file())
        create("a", href=address, download=file.name).click()
        asyncio.get_event_loop().call_later(60, window.URL.revokeObjectURL, address)
        self._shelf.mark_kept(self._shelf.current, filed=True)
        news = _("Saving “{file}” with your downloads.", file=file.name)
        report(self._find("#file-status"), why, news, making.how_to_open(with_fragment("")))

    def _file(self) -> Element:
        play = remembered.write(self._session.table.board, self._session.options)
        deck = replace(self._shelf.current, play=play)
        return _file(deckfile.write(deck), deckfile.file_name(deck, untitled=_("Cards")))


def _file(data: bytes, name: str) -> Element:
    # With a zip's own type, some browsers would add ".zip" to the name.
    return window.File.new(to_js([data]), name, to_js({"type": "application/octet-stream"}))


def _can_send() -> bool:
    """Return whether the share sheet takes a deck file. Chromium says so, and then refuses it."""
    if "Chrome/" in window.navigator.userAgent or not hasattr(window.navigator, "canShare"):
        return False
    return bool(window.navigator.canShare(to_js({"files": [_file(b"PK", "a" + deckfile.SUFFIX)]})))
