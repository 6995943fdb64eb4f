"""The word-pairs form: the box, files opened into it, and undoing what the page did to it."""

import asyncio
from dataclasses import replace
from typing import NamedTuple

from pyscript import when

from game.browser import assets
from game.browser.dom import DomEvent, by_id, set_text, take_files
from game.browser.notice import dismiss, joined, notify, refusals_shown, say
from game.browser.panels import sheet
from game.browser.panels.shelf import Shelf
from game.browser.workshop import preview
from game.browser.workshop.files import contents
from game.cards.card import text_of
from game.cards.deck import MAX_TEXT_BYTES, Deck, of_texts
from game.cards.lists import reader
from game.cards.lists.codepages import UNICODE
from game.cards.lists.reader import Choices, Reading
from game.cards.refusal import Refusal
from game.engine import events
from game.engine.session import Session
from game.engine.table import Table
from game.text import making
from game.text.refusals import refused


class File(NamedTuple):
    name: str
    data: bytes
    encoding: str


class Box(NamedTuple):
    """All that the form holds. Undo goes back to an earlier one."""

    text: str = ""
    choices: Choices = Choices()
    file: File | None = None  # where the text came from, if its encoding was a guess


class WordForm:
    def __init__(self, session: Session, shelf: Shelf) -> None:
        self._session, self._shelf = session, shelf
        self._area = by_id("words")
        self._box = Box()
        self._earlier: list[Box] = []
        self._reading: Reading | Refusal = reader.read("")
        self._deck = Deck(())  # the pairs of that reading
        # The last own deck that the box was told of. Text typed while this loaded comes first.
        self._followed = shelf.own.get("words") if self._area.value else None
        self._due = False
        when("input", self._area)(self._typed)
        when("long-paste", self._area)(self._paste)
        when("keydown", self._area)(self._key)
        when("change", "#words-file")(self._open_file)
        when("change", "#list-choices")(self._correct)
        when("click", "#list-edits button")(self._edit)
        when("click", "#use-words")(self._use)

    def show(self, table: Table, event: events.Event) -> None:
        """A list that came from a link, a deck file or the maker can be read and changed here."""
        if not isinstance(event, events.Setup):
            return
        deck = table.deck
        if deck is self._shelf.own.get("words") and deck != self._followed:
            self._followed = deck
            if deck.pairs != self._deck.pairs:
                self._remember()
                self._area.value = reader.write((text_of(a), text_of(b)) for a, b in deck.pairs)
                self._set(Box(self._area.value, Choices(",")))
                self._deck = Deck(deck.pairs)  # with any repeats, which a reading drops
        self._draw()

    def _typed(self) -> None:
        """Reads once for a burst: text inserted by a phone's keyboard fires an event a line."""
        if not self._due:
            self._due = True
            asyncio.get_event_loop().call_soon(self._catch_up)

    def _catch_up(self) -> None:
        self._due = False
        if (text := self._area.value) != self._box.text:
            # Corrections and the file's encoding belong to a list, and go when it is replaced.
            old = self._box.text
            same_list = text.startswith(old[:20]) or text.endswith(old[-20:])
            self._set(self._box._replace(text=text) if same_list and old else Box(text))
            dismiss()

    def _paste(self, event: DomEvent) -> None:
        """Far too much stays out of the box, which would take the browser minutes to lay out."""
        area, text = self._area, event.detail
        if text.count("\n") > reader.MAX_LINES:
            text = reader.trimmed(text)
        self._remember()
        try:
            reader.check_size(text)
        except Refusal as refusal:
            self._insert("")
            if not area.value:
                self._reading = refusal
                self._draw()
            notify(refused(refusal), near=by_id("words-actions"))
        else:
            self._insert(text)
            say(by_id("words-status").textContent)

    def _insert(self, text: str) -> None:
        self._area.setRangeText(text, self._area.selectionStart, self._area.selectionEnd, "end")
        self._catch_up()

    def _key(self, event: DomEvent) -> None:
        """The browser's own undo knows only of typing."""
        asked = event.key == "z" and (event.ctrlKey or event.metaKey)
        if asked and self._earlier and not self._area.ownerDocument.queryCommandEnabled("undo"):
            event.preventDefault()
            self._change(self._earlier.pop(), undoable=False)

    async def _open_file(self) -> None:
        for file in take_files(by_id("words-file")):
            with refusals_shown(near=by_id("words-actions"), file=file.name):
                if file.size > MAX_TEXT_BYTES:
                    raise Refusal("list-too-big")
                data = await contents(file)
                await assets.load("encodings")
                from game.cards.lists.encoding import guess

                source = File(file.name, data, guess(data))
                text = reader.decode(data, source.encoding)
                if not reader.read(text).first_row:
                    raise Refusal("no-pairs")
                self._change(Box(text, file=None if source.encoding in UNICODE else source))

    def _correct(self, event: DomEvent) -> None:
        self._catch_up()
        box, value = self._box, event.target.value
        match event.target.id:
            case "list-separator":
                box = box._replace(choices=Choices(value))
            case "list-encoding" if box.file:
                text = reader.recode(box.text, box.file.data, box.file.encoding, value)
                box = box._replace(text=text, file=box.file._replace(encoding=value))
            case _:
                box = box._replace(choices=box.choices._replace(columns=preview.chosen_columns()))
        self._change(box, undoable=False)

    def _edit(self, event: DomEvent) -> None:
        if event.detail and event.detail > 1:  # the second half of a double click
            return
        self._catch_up()
        button = event.currentTarget
        if button.id == "list-undo":
            self._change(self._earlier.pop(), undoable=False)
        elif isinstance(self._reading, Reading) and self._reading.first_row:
            text = reader.without(self._box.text, self._reading.first_row)
            self._change(self._box._replace(text=text))
        if button.hidden:
            self._area.focus()

    def _use(self) -> None:
        self._catch_up()
        if isinstance(self._reading, Refusal):
            notify(refused(self._reading), near=by_id("words-actions"))
            return
        deck, last = self._deck, self._followed
        if last and 2 * len({*deck.pairs} & {*last.pairs}) >= len(last.pairs):  # the same, mended
            deck = replace(last, pairs=deck.pairs)
        try:
            self._session.new_game(deck=deck)
        except Refusal as refusal:  # too few, perhaps for lines that were left out
            why = joined(refused(refusal), *making.remarks(self._reading))
            notify(why, near=by_id("words-actions"))
        else:
            sheet.reveal_board()

    def _remember(self) -> None:
        self._catch_up()
        if self._box.text.strip():
            self._earlier = [*self._earlier[-19:], self._box]

    def _change(self, box: Box, undoable: bool = True) -> None:
        """Change the form on the player's behalf."""
        if undoable:
            self._remember()
        if box.text != self._area.value:
            self._area.value = box.text
            self._area.scrollTop = 0
        self._set(box._replace(text=self._area.value))  # with the line ends that it has there
        dismiss()
        say(by_id("words-status").textContent)

    def _set(self, box: Box) -> None:
        self._box = box
        try:
            self._reading = reader.read(box.text, box.choices)
            self._deck = of_texts(self._reading.pairs)
        except Refusal as refusal:
            self._reading, self._deck = refusal, Deck(())
        self._draw()

    def _draw(self) -> None:
        reading, file = self._reading, self._box.file
        in_play = self._deck.pairs == self._session.table.deck.pairs
        if isinstance(reading, Refusal):
            status, shown = refused(reading), None
        else:
            shown = reading if reading.first_row else None
            status = joined(*making.list_read(shown, in_play)) if shown else ""
        if status and not in_play:
            self._shelf.unplayed["list"] = [self._deck]
        else:
            self._shelf.unplayed.pop("list", None)
        set_text("words-status", joined(status, making.not_unicode(file.name) if file else ""))
        by_id("drop-first").hidden = not shown
        # Not beside the board's own Undo, which is the one that a new deal is about.
        by_id("list-undo").hidden = not self._earlier or (in_play and self._session.table.can_undo)
        preview.draw(shown, file.encoding if file else None)
