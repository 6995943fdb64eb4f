"""Holds the word box as a value: its text, the player's corrections, and what Undo restores."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import get_args

from game.cards.card import text_of
from game.cards.deck import Deck, of_texts
from game.cards.refusal import Refusal
from game.lists import files, lines, reader
from game.lists.codepages import UNICODE
from game.lists.files import File
from game.lists.reader import Choices, Dropped, Reading
from game.lists.writer import write

Sheets = Mapping[str, str | Refusal]  # Each name has a sheet's text, or why it has none.


@dataclass(frozen=True)
class Box:
    text: str = ""
    choices: Choices = Choices()  # noqa: RUF009 (It is immutable.)
    file: File | None = None  # where the text came from, if its encoding was a guess
    not_recoded: tuple[int, ...] = ()  # the edited lines that another encoding could not mend
    sheets: Sheets = field(default_factory=dict)  # the workbook that the text came from
    sheet: str = ""
    listed: Deck | None = None  # the deck that the text shows, until the player changes it
    refused: Refusal | None = None  # why a paste was kept out, if that left the box empty
    earlier: "Box | None" = None  # the box before the page last changed it
    given: str = ""  # the text just after that change

    @cached_property
    def reading(self) -> Reading | Refusal:
        try:
            return self.refused or reader.read(self.text, self.choices)
        except Refusal as refusal:
            return refusal

    @property
    def rows(self) -> Reading | None:
        """Return the reading, or None if there is nothing in it to show."""
        reading = self.reading
        return reading if isinstance(reading, Reading) and reading.first_row else None

    @cached_property
    def deck(self) -> Deck:
        if self.listed or not self.rows:
            return self.listed or Deck(())
        return replace(of_texts(self.rows.pairs), languages=self.rows.languages)

    def listing(self, deck: Deck | None) -> "Box":
        """Return a box that shows a deck's pairs, or none, unless it holds the player's text."""
        if self.text and not self.listed:
            return self
        pairs = [(text_of(first), text_of(second)) for first, second in deck.pairs] if deck else []
        box = Box(text := write(pairs), listed=deck, earlier=self.earlier, given=text)
        if {*map(frozenset, pairs)} == {*map(frozenset, box.rows.pairs if box.rows else ())}:
            return box
        # Some cards look like a header, a number or markup.
        text, as_written = write(pairs, quote_all=True), Choices(kept=frozenset(get_args(Dropped)))
        return replace(box, text=text, given=text, choices=as_written)

    def typed(self, text: str) -> "Box":
        """Return the box after typing. Its corrections go when none of their lines is left."""
        if {*filter(None, self.text.split("\n"))}.isdisjoint(text.split("\n")):
            return Box(text, earlier=self.earlier, given=self.given)
        return replace(self, text=text, listed=None, not_recoded=())

    def changed(self, text: str) -> "Box":
        """Return the box after the page has changed its text, in a way that can be undone."""
        return replace(self.typed(text), earlier=self._to_restore, given=text)

    @property
    def _to_restore(self) -> "Box | None":
        return self if self.text.strip() else self.earlier

    def opened(
        self, text: str, file: File | None = None, sheets: Sheets | None = None, sheet: str = ""
    ) -> "Box":
        """Return the box with another list in it, or refuse a text that has no pairs."""
        text = reader.for_the_box(text)
        box = Box(
            text, file=file, sheets=sheets or {}, sheet=sheet, earlier=self._to_restore, given=text
        )
        if not box.rows:
            raise box.reading if isinstance(box.reading, Refusal) else Refusal("no-pairs")
        return box

    def with_file(self, file: File) -> "Box":
        return self.opened(file.text, file=None if file.encoding in UNICODE else file)

    def with_workbook(self, sheets: Sheets) -> "Box":
        """Return the box with the first sheet that has pairs, or else with the fullest."""
        boxes, refusals = [], []
        for name in sheets:
            try:
                boxes.append(box := self.with_sheet(sheets, name))
            except Refusal as refusal:
                refusals.append(refusal)
                continue
            if sum(a != b for a, b in box.deck.pairs) > max(2, len(box.deck.pairs) / 2):
                return box
        best = max(boxes, key=lambda box: len(box.deck.pairs), default=None)
        if best and (len(best.deck.pairs) > 2 or not refusals):
            return best
        raise refusals[0] if refusals else Refusal("no-pairs")

    def with_sheet(self, sheets: Sheets, name: str) -> "Box":
        if isinstance(text := sheets[name], Refusal):
            raise text
        return self.opened(text, sheets=sheets, sheet=name)

    def without_first_line(self) -> "Box":
        if not (rows := self.rows):
            return self
        box = self.changed(lines.without(rows.text, [rows.first_row]))
        return replace(box, choices=box.choices._replace(header=rows.header))

    def without_lone_lines(self) -> "Box":
        rows = self.rows
        return self.changed(lines.without(rows.text, rows.notes.get("lone", ()))) if rows else self

    def corrected(self, choices: Choices) -> "Box":
        return replace(self, choices=choices, listed=None)

    def keeping(self, dropped: Dropped) -> "Box":
        kept = self.choices.kept | {dropped}
        return replace(self.changed(self.text), choices=self.choices._replace(kept=kept))

    def recoded(self, encoding: str) -> "Box":
        assert self.file, "Only a file's text has an encoding to choose."
        file = self.file._replace(encoding=encoding)
        text, left = files.recoded(self.text, self.file, file)
        return replace(self.changed(text), choices=self.choices, file=file, not_recoded=(*left,))

    def undone(self) -> "Box":
        """Return the box without the page's last change, and with any lines typed since then."""
        if not (earlier := self.earlier):
            return self
        old = {"", *self.given.split("\n"), *earlier.text.split("\n")}
        typed = [line for line in self.text.split("\n") if line not in old]
        return earlier.typed("\n".join([earlier.text.rstrip("\n"), *typed])) if typed else earlier
