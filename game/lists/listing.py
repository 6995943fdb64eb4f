"""A listing is the text of a word list, with the player's corrections to how it is read."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from game.cards.deck import Deck, of_texts
from game.cards.refusal import Refusal
from game.lists import headers, lines, reader
from game.lists.codepages import UNICODE
from game.lists.files import File, Sheets
from game.lists.reader import Choices, Reading


@dataclass(frozen=True)
class Listing:
    text: str = ""
    choices: Choices = Choices()  # noqa: RUF009 (It is immutable.)
    file: File | None = None  # where the text came from, if its encoding was a guess
    sheets: Sheets = field(default_factory=dict)  # the workbook that the text came from
    sheet: str = ""
    languages: dict[int, str] = field(default_factory=dict)  # the player's choices, by column

    @cached_property
    def reading(self) -> Reading | Refusal:
        try:
            return reader.read(self.text, self.choices)
        except Refusal as refusal:
            return refusal

    @property
    def rows(self) -> Reading | None:
        """Return the reading, or None if there is nothing in it to show."""
        reading = self.reading
        return reading if isinstance(reading, Reading) and reading.first_row else None

    @cached_property
    def deck(self) -> Deck:
        if not (rows := self.rows):
            return Deck(())
        first, second = (headers.language("".join(rows.header[i : i + 1])) for i in rows.columns)
        return replace(of_texts(rows.pairs), languages=(first, second))

    def typed(self, text: str) -> "Listing":
        """Return the listing with new text. If no old line is left, the corrections are dropped."""
        is_new = {*filter(None, self.text.split("\n"))}.isdisjoint(text.split("\n"))
        return Listing(text) if is_new else replace(self, text=text)

    def corrected(self, **choices: Any) -> "Listing":
        return replace(self, choices=self.choices._replace(**choices))

    def without_first_line(self) -> "Listing":
        if not (rows := self.rows):
            return self
        is_header = rows.first_row in rows.notes.get("header", ())
        rest = self.typed(lines.without(rows.text, [rows.first_row]))
        return rest.corrected(header=rows.header_line) if is_header else rest

    def without_lone_lines(self) -> "Listing":
        rows = self.rows
        return self.typed(lines.without(rows.text, rows.notes.get("lone", ()))) if rows else self

    def in_encoding(self, encoding: str) -> "Listing":
        """Return the listing with its file decoded again. Lines that the player typed stay."""
        assert self.file, "Only a file's text has an encoding to choose."
        file = self.file._replace(encoding=encoding)
        new = dict(zip(self.file.text.split("\n"), file.text.split("\n"), strict=False))
        text = "\n".join(new.get(line, line) for line in self.text.split("\n"))
        return replace(self, text=file.text if self.text == self.file.text else text, file=file)


def of_text(text: str) -> Listing:
    return _opened(Listing(text))


def of_file(file: File) -> Listing:
    return _opened(Listing(file.text, file=None if file.encoding in UNICODE else file))


def of_sheet(sheets: Sheets, name: str) -> Listing:
    if isinstance(text := sheets[name].text, Refusal):
        raise text
    return _opened(Listing(text, sheets=sheets, sheet=name))


def first_sheet(sheets: Sheets) -> str:
    """Return the first sheet that has pairs or is past a limit, or else the fullest."""
    if len(sheets) == 1:
        return next(iter(sheets))
    counts = {}
    for name, (text, _unread) in sheets.items():
        if isinstance(text, Refusal) or isinstance(reading := Listing(text).reading, Refusal):
            return name
        counts[name] = len(reading.pairs)
        if sum(a != b for a, b in reading.pairs) > max(2, counts[name] / 2):
            return name
    return max(counts, key=counts.__getitem__)


def _opened(listing: Listing) -> Listing:
    """Return a list that was dropped or opened, or refuse one that has no pairs."""
    if not (listing := replace(listing, text=reader.for_the_field(listing.text))).rows:
        raise listing.reading if isinstance(listing.reading, Refusal) else Refusal("no-pairs")
    return listing
