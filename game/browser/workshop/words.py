"""Runs the word box. "Use these pairs" copies its text into a new deck."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from pyscript import when

from game.browser import assets
from game.browser.dom import DomEvent, Element, bring_into_view, by_id, set_text, take_files
from game.browser.notice import dismiss, joined, notify, refusals_shown, report
from game.browser.panels import sheet
from game.browser.workshop import preview, ready_made
from game.browser.workshop.opening import contents
from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.decks.shelf import Shelf
from game.engine import events
from game.engine.board import TINY
from game.engine.dealing import fitting_board
from game.engine.session import Session
from game.engine.table import Table
from game.lists import files, reader
from game.lists.box import Box
from game.text import lists
from game.text.refusals import refused

_EDITS: dict[str, Callable[[Box], Box]] = {  # These are by the id of their button.
    "drop-first": Box.without_first_line,
    "drop-lone": Box.without_lone_lines,
    "keep-header": lambda box: box.keeping("header"),
    "keep-numbering": lambda box: box.keeping("numbering"),
    "keep-markup": lambda box: box.keeping("markup"),
    "list-undo": Box.undone,
}


class WordForm:
    def __init__(self, session: Session, shelf: Shelf, open_maker: Callable[[], None]) -> None:
        self._session, self._shelf, self._area = session, shelf, by_id("words")
        self._written = ""  # This is the text that the page last put in the box.
        self._seen = shelf.current
        self._set(Box(self._area.value).listing(self._own_list()))
        when("input", self._area)(lambda: asyncio.get_event_loop().call_soon(self._catch_up))
        when("long-paste", self._area)(self._paste)
        when("keydown", self._area)(self._key)
        when("change", "#words-file")(self._open_chosen)
        when("change", "#list-choices")(self._correct)
        when("click", "#list-edits button, #list-offers button")(self._edit)
        when("click", "#use-words")(lambda: self._use(then=sheet.reveal_board))
        when("click", "#illustrate")(lambda: self._use(then=open_maker))

    def show(self, table: Table, event: events.Event) -> None:
        if isinstance(event, events.Setup):
            if self._seen != self._shelf.current:
                self._seen = self._shelf.current
                self._set(self._catch_up().listing(self._own_list()))
                self._area.removeAttribute("data-unused")  # Other cards were chosen since.
            self._draw()

    def reveal(self) -> None:
        """Take the player to the box. A list that it only shows is selected, to be typed over."""
        by_id("options").open = True
        self._area.focus()
        if self._box.listed:
            self._area.select()
        self._area.closest("section").scrollIntoView()

    def has_new_pairs(self) -> bool:
        """Return whether the player has put pairs in the box that no deck has had."""
        pairs = self._box.deck.pairs
        return bool(pairs) and not (self._box.listed or self._shelf.decks.has_had(pairs))

    async def open_file(self, file: Element) -> None:
        with refusals_shown(near=by_id("words-actions"), file=file.name):
            kind = files.kind(file.name, await contents(file.slice(0, files.START)), file.size)
            data = await contents(file)
            if kind == "workbook":
                await assets.load("workbooks")
                from game.lists.workbooks import sheets

                self._change(self._catch_up().with_workbook(sheets.read(data)))
            else:
                await assets.load("encodings")
                from game.lists.encoding import guess

                self._change(self._catch_up().with_file(files.File(file.name, data, guess(data))))

    def open_text(self, text: str) -> None:
        with refusals_shown(near=by_id("words-actions")):
            self._change(self._catch_up().opened(text))

    def _own_list(self) -> Deck | None:
        deck = self._shelf.own_list()
        return None if deck and ready_made.includes(deck) else deck

    def _catch_up(self) -> Box:
        """Read what has been typed. A burst of events from a phone's keyboard shares one read."""
        if self._area.value != self._box.text:
            self._set(self._box.typed(self._area.value))
            dismiss()
        return self._box

    def _paste(self, event: DomEvent) -> None:
        """Keep far too much out of the box, as the browser would take minutes to lay it out."""
        box, area = self._catch_up(), self._area
        try:
            text, refusal = reader.for_the_box(event.detail), None
        except Refusal as too_much:
            text, refusal = "", too_much
        area.setRangeText(text, area.selectionStart, area.selectionEnd, "end")
        self._change(replace(box.changed(area.value), refused=None if area.value else refusal))
        if refusal:
            notify(refused(refusal), near=by_id("words-actions"))

    def _key(self, event: DomEvent) -> None:
        """Let Ctrl+Z undo the page's changes. The browser's own undo knows only of typing."""
        is_asked = event.key == "z" and (event.ctrlKey or event.metaKey)
        if is_asked and self._box.earlier and self._area.value == self._written:
            event.preventDefault()
            self._change(self._catch_up().undone())

    async def _open_chosen(self, event: DomEvent) -> None:
        for file in take_files(event.target):
            await self.open_file(file)

    def _correct(self, event: DomEvent) -> None:
        name, value = event.target.id, event.target.value
        try:
            self._change(preview.corrected(self._catch_up(), name, value))
        except Refusal as refusal:
            self._draw()  # A sheet that is refused does not stay chosen.
            notify(refused(refusal), near=by_id("list-choices"))

    def _edit(self, event: DomEvent) -> None:
        box, button = self._catch_up(), event.currentTarget
        self._change(_EDITS[button.id](box))
        if button.hidden:
            self._area.focus()
            bring_into_view(by_id("words-status"))  # The focus has scrolled it away.

    def _use(self, then: Callable[[], None]) -> None:
        box = self._catch_up()
        try:
            fitting_board(TINY, box.deck)
        except Refusal as refusal:
            notify(joined(*lists.not_dealt(box, refusal)), near=by_id("words-actions"))
        else:
            self._shelf.choose(self._shelf.add(box.deck).key)
            then()

    def _change(self, box: Box) -> None:
        """Change the box on the player's behalf, and show how it now reads."""
        self._set(box)
        self._written = box.text
        dismiss()
        by_id("options").open = True
        report("words-status", by_id("words-status").textContent)

    def _set(self, box: Box) -> None:
        if box.text != self._area.value:
            self._area.value, self._area.scrollTop = box.text, 0
        self._box = box
        self._area.toggleAttribute("data-unused", self.has_new_pairs())
        self._draw()

    def _draw(self) -> None:
        box, table = self._box, self._session.table
        in_play = box.deck.pairs == table.deck.pairs
        set_text("words-status", joined(*lists.status(box, in_play)))
        by_id("drop-first").hidden = not box.rows
        notes = {*box.rows.notes} if box.rows and not box.listed else set()
        by_id("drop-lone").hidden = "lone" not in notes
        by_id("keep-header").hidden = "header" not in notes
        by_id("keep-numbering").hidden = "numbering" not in notes
        by_id("keep-markup").hidden = notes.isdisjoint(("markup", "comment"))
        by_id("illustrate").hidden = not box.rows or bool(box.deck.pictures)
        # It is not shown beside the board's own Undo, which is the one that a new deal is about.
        by_id("list-undo").hidden = not box.earlier or (in_play and table.can_undo)
        preview.draw(box)
