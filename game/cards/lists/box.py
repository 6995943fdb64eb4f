"""Holds the word box as a value: its text, the player's corrections, and what Undo restores."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.cards.card import text_of
from game.cards.deck import Deck, of_texts
from game.cards.lists import reader
from game.cards.lists.codepages import UNICODE
from game.cards.lists.reader import Choices, Reading
from game.cards.refusal import Refusal


class File(NamedTuple):
    name: str
    data: bytes
    encoding: str


@dataclass(frozen=True)
class Box:
    text: str = ""
    choices: Choices = Choices()  # noqa: RUF009 (It is immutable.)
    file: File | None = None  # where the text came from, if its encoding was a guess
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
        return self.listed or of_texts(self.rows.pairs if self.rows else ())

    def listing(self, deck: Deck | None) -> "Box":
        """Return a box that shows a deck's pairs, or none, unless it holds the player's text."""
        if self.text and not self.listed:
            return self
        text = reader.write([(text_of(a), text_of(b)) for a, b in deck.pairs]) if deck else ""
        return Box(text, listed=deck, earlier=self.earlier, given=text)

    def typed(self, text: str) -> "Box":
        """Return the box after typing. Its corrections go when none of their lines is left."""
        if {*filter(None, self.text.split("\n"))}.isdisjoint(text.split("\n")):
            return Box(text, earlier=self.earlier, given=self.given)
        return replace(self, text=text, listed=None)

    def changed(self, text: str) -> "Box":
        """Return the box after the page has changed its text, in a way that can be undone."""
        earlier = self if self.text.strip() else self.earlier
        return replace(self.typed(text), earlier=earlier, given=text)

    def opened(self, text: str) -> "Box":
        """Return the box with another list in it, or refuse a text that has no pairs."""
        box = replace(self.changed(text), choices=Choices(), file=None)
        if not box.rows:
            raise box.reading if isinstance(box.reading, Refusal) else Refusal("no-pairs")
        return box

    def with_file(self, file: File) -> "Box":
        box = self.opened(reader.decode(file.data, file.encoding))
        return box if file.encoding in UNICODE else replace(box, file=file)

    def without_first_line(self) -> "Box":
        return self.changed(reader.without(self.text, self.rows.first_row)) if self.rows else self

    def corrected(self, choices: Choices) -> "Box":
        return replace(self, choices=choices, listed=None)

    def recoded(self, encoding: str) -> "Box":
        assert self.file, "Only a file's text has an encoding to choose."
        text = reader.recode(self.text, self.file.data, self.file.encoding, encoding)
        file = self.file._replace(encoding=encoding)
        return replace(self.changed(text), choices=self.choices, file=file)

    def undone(self) -> "Box":
        """Return the box without the page's last change, and with any lines typed since then."""
        if not (earlier := self.earlier):
            return self
        old = {"", *self.given.split("\n"), *earlier.text.split("\n")}
        typed = [line for line in self.text.split("\n") if line not in old]
        return earlier.typed("\n".join([earlier.text.rstrip("\n"), *typed])) if typed else earlier
