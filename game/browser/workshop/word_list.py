"""Runs "Word list", which turns a list into a new deck, or adds it to the deck in the maker."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pyscript import when

from game.browser.dom import DomEvent, Element, take_files
from game.browser.notice import dismiss, joined, notify, refusals_shown, report
from game.browser.panels import sheet
from game.browser.waiting import wait_for
from game.browser.workshop import list_files, preview
from game.browser.workshop.dialogs import Dialog
from game.browser.workshop.list_details import Details
from game.browser.workshop.maker import Maker
from game.cards.refusal import Refusal
from game.decks.shelf import Shelf
from game.decks.ticket import CLOSED
from game.engine.board import TINY
from game.engine.dealing import fitting_board
from game.lists import files, reader
from game.lists.listing import Listing, first_sheet, of_file, of_sheet, of_text
from game.text import lists
from game.text.refusals import refused

MANY_LINES = 100  # A browser inserts pasted text line by line. More lines than this take seconds.
# For each button's id, this has the change that it makes, and the notes for which it is shown.
_OFFERS: dict[str, tuple[Callable[[Listing], Listing], set[str]]] = {
    "drop-first": (Listing.without_first_line, {"any"}),
    "drop-lone": (Listing.without_lone_lines, {"lone"}),
    "drop-numbering": (lambda old: old.corrected(keep_numbers=False), {"numbered"}),
    "split-once": (lambda old: old.corrected(split_once=True), {"many-cells"}),
    "drop-extra": (lambda old: old.corrected(drop_extra=True), {"extra-cells"}),
    "add-columns": (lambda old: old.corrected(every_table=True), {"beside"}),
    "keep-header": (lambda old: old.corrected(keep_header=True), {"header"}),
    "keep-numbering": (lambda old: old.corrected(keep_numbers=True), {"numbering"}),
    "keep-markup": (lambda old: old.corrected(keep_markup=True), {"markup", "comment"}),
}


class WordList:
    def __init__(self, shelf: Shelf, maker: Maker) -> None:
        self._shelf, self._maker = shelf, maker
        self._dialog = Dialog("list-dialog")
        self._reading = CLOSED  # This is open while a file is being read.
        find = self._find = self._dialog.find
        self._area, self._listing, self._details = find("#words"), Listing(), Details(self._dialog)
        self._earlier: list[Listing] = []  # These are for Undo, which does not take back typing.
        when("input", self._area)(self._typed)
        when("beforeinput", self._area)(self._paste)
        when("change", find("#words-file"))(self._open_chosen)
        when("change", [*find("#list-choices").querySelectorAll("select")])(self._correct)
        when("change", self._details.menus)(self._choose_language)
        when("input", find("#list-sign"))(self._correct)
        when("click", [find(f"#{name}") for name in (*_OFFERS, "list-undo")])(self._take_offer)
        when("click", [find("#use-words"), find("#illustrate")])(self._use_when_ready)

    def open(self) -> None:
        if not self._dialog.is_open:
            words = self._shelf.decks.words  # The tab may have kept these through a reload.
            self._set(self._listing.typed(words) if words else self._listing)
            self._details.open(not self._maker.dialog.is_open, lambda: self._set(self._catch_up()))
            self._dialog.open()

    def open_file(self, file: Element) -> None:
        self.open()
        self._reading.close()
        ticket = self._reading = self._dialog.request()
        task = asyncio.ensure_future(list_files.read(file, ticket))
        ticket.on_close(task.cancel)  # A large workbook would keep the page busy for nothing.
        again = partial(self.open_file, file)
        wait_for(task, lambda: self._show_file(task.result()), ticket, again, file.name)

    def open_text(self, text: str) -> None:
        self.open()
        self._reading.close()
        with refusals_shown():
            self._change(of_text(text))

    def _show_file(self, found: files.File | files.Sheets) -> None:
        if isinstance(found, files.File):
            self._change(of_file(found))
        else:
            self._open_sheet(found, first_sheet(found))

    def _open_sheet(self, sheets: files.Sheets, name: str) -> None:
        """Show a sheet. If it is refused, the text stays, and another sheet can be chosen."""
        try:
            self._change(of_sheet(sheets, name))
        except Refusal as refusal:
            old = self._catch_up()
            is_new = old.sheets is not sheets and len(sheets) > 1
            self._set(replace(old, sheets=sheets, sheet="") if is_new else old)
            notify(joined(*lists.refused_sheet(refusal, name, sheets[name])))

    def _typed(self) -> None:
        self._shelf.set_words(self._area.value)
        asyncio.get_event_loop().call_soon(self._catch_up)

    def _catch_up(self) -> Listing:
        """Read the text if it has changed. Several quick events then cost only one reading."""
        if self._area.value != self._listing.text:
            self._earlier.clear()
            self._set(self._listing.typed(self._area.value))
            dismiss()
        return self._listing

    def _paste(self, event: DomEvent) -> None:
        """Insert a long text quickly. Refuse a huge one, which would take minutes to lay out."""
        text, area = event.data or "", self._area
        if text.count("\n") > MANY_LINES or len(text) > 100 * MANY_LINES:
            event.preventDefault()
            with refusals_shown():
                before, text = self._catch_up(), reader.for_the_field(text)
                area.setRangeText(text, area.selectionStart, area.selectionEnd, "end")
                self._earlier.append(before)
                self._show(before.typed(area.value))

    def _open_chosen(self, event: DomEvent) -> None:
        for file in take_files(event.target):
            self.open_file(file)

    def _correct(self, event: DomEvent) -> None:
        name, value, listing = event.target.id, event.target.value, self._catch_up()
        if name == "list-sheet" and value in listing.sheets:
            self._open_sheet(listing.sheets, value)
        elif name != "list-sheet":
            with refusals_shown():
                self._change(preview.corrected(listing, name, value))

    def _choose_language(self, event: DomEvent) -> None:
        self._earlier.append(old := self._catch_up())
        self._set(self._details.corrected(old, event.target))

    def _take_offer(self, event: DomEvent) -> None:
        listing, button = self._catch_up(), event.currentTarget
        if button.id in _OFFERS:
            self._change(_OFFERS[button.id][0](listing))
        elif self._earlier:
            self._show(self._earlier.pop())
        if button.hidden:
            self._find("#words-status").focus()

    def _use_when_ready(self, event: DomEvent) -> None:
        wait_for(self._details.ready(), partial(self._use, event.target.id), self._dialog.request())

    def _use(self, button: str) -> None:
        listing, shelf, maker = self._catch_up(), self._shelf, self._maker
        # "Find pictures" makes the same guess, and says so.
        deck = self._details.deck(listing, with_guesses=button != "illustrate")
        try:
            if isinstance(listing.reading, Refusal):
                raise listing.reading
            if maker.dialog.is_open:
                maker.add_list(deck)
            else:
                fitting_board(TINY, deck)
                shelf.choose(shelf.add(deck).key)
                self._details.title.value = ""
        except Refusal as refusal:  # Lines that were left out may be the cause.
            notify(joined(refused(refusal), *lists.remarks(listing)))
            return
        self._earlier = [listing]  # Undo can bring back any lines that were left out.
        self._set(Listing())
        self._dialog.close()
        if maker.dialog.is_open:
            maker.pairs.reveal_change()
        elif button == "illustrate":
            maker.open()
            maker.wording.find_pictures()
        else:
            sheet.reveal_board(focus=True)

    def _change(self, new: Listing) -> None:
        """Replace the list, and remember the old one for Undo."""
        if (old := self._catch_up()).text.strip():
            self._earlier.append(old)
        self._show(new)

    def _show(self, listing: Listing) -> None:
        self._set(listing)
        dismiss()
        report(status := self._find("#words-status"), status.textContent)

    def _set(self, listing: Listing) -> None:
        self._listing, rows, find = listing, listing.rows, self._find
        if listing.text != self._area.value:
            self._area.value, self._area.scrollTop = listing.text, 0
        self._shelf.set_words(listing.text)
        guesses = self._details.show(listing)
        find("#words-status").textContent = joined(*lists.status(listing), *guesses)
        for name, (_change, notes) in _OFFERS.items():
            find(f"#{name}").hidden = not rows or notes.isdisjoint({"any", *rows.notes})
        is_adding = self._maker.dialog.is_open
        find("#illustrate").hidden = not rows or is_adding or bool(listing.deck.pictures)
        find("#list-undo").hidden = not self._earlier
        preview.draw(self._dialog.element, listing, [menu.value for menu in self._details.menus])
