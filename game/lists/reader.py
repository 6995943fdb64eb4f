"""Reads a word list into pairs, and accounts for everything that was not simply a pair."""

from collections import Counter
from typing import Literal, NamedTuple

from game.cards.card import MAX_CHARACTERS
from game.cards.deck import MAX_PAIRS
from game.cards.refusal import Refusal
from game.lists import blocks, cleaning, columns, guessing, headers, markup, numbering, rows
from game.lists.headers import Header
from game.lists.lines import Lines, checked, filled, shortened
from game.lists.rows import Row
from game.lists.separators import LINES, WRAPPED

Texts = tuple[str, str]
Dropped = Literal["header", "numbering", "markup"]  # The player may ask to keep these.
Note = Dropped | Literal["too-long", "unclear", "lone", "repeat", "comment", "joined", "unfolded"]
Notes = dict[Note, list[range]]  # These are the lines of the rows that each note is about.


class Choices(NamedTuple):
    """Holds what the player has corrected. None leaves a choice to the reader."""

    separator: str | None = None
    columns: tuple[int, int] | None = None  # Columns are counted from 0.
    kept: frozenset[Dropped] = frozenset()
    header: Header = ()  # The header still counts after its line has been removed.


class Reading(NamedTuple):
    pairs: list[Texts]
    unused: list[list[str]]  # the other cells in each pair's row
    notes: Notes
    separator: str
    guessed: str  # the separator that would be used if the player had chosen none
    rival: str | None  # a separator that fits as well
    columns: tuple[int, int]
    samples: dict[int, str]  # the first cell of each column that holds anything
    header: Header
    text: str  # This is the text that the numbers of lines refer to.
    first_row: range

    @property
    def languages(self) -> Texts:
        names = dict(enumerate(self.header))
        first, second = (headers.language(names.get(index, "")) for index in self.columns)
        return first, second


def for_the_field(text: str) -> str:
    """Return a text that a browser can lay out quickly and that reads the same, or refuse it."""
    if shortened(text := checked(text)) != text:
        text = shortened(checked(guessing.unfolded(text)))
    return text


def read(text: str, choices: Choices = Choices()) -> Reading:  # noqa: B008 (immutable)
    """Return a pair for each row. A lone card pairs with itself, and a repeat counts once.

    >>> read("1. dog - perro\\n2. T-shirt - camiseta").pairs
    [('dog', 'perro'), ('T-shirt', 'camiseta')]
    """
    notes: Notes = {}
    text = checked(text)
    if choices.separator != ";" and (unfolded := guessing.unfolded(text)) != text:
        text, notes["unfolded"] = checked(unfolded), []
    plain = _plain(filled(shortened(text)), choices, notes)
    lines = plain.lines
    if (plain.separator if choices.separator is None else choices.separator) in (None, "\t"):
        lines = rows.with_tabs(lines)
    guess = guessing.guess(lines.values())
    guessed = plain.separator or blocks.layout(lines, guess)
    separator = guessed if choices.separator is None else choices.separator
    is_guess = choices.separator is None and not plain.separator and separator == guess.separator

    table = _table(plain._replace(lines=lines), separator, choices, notes)
    samples = columns.samples([row.cells for row in table])
    first_row = table[0].lines[: 1 if separator == LINES else None] if table else range(0)
    header = () if "header" in choices.kept else _header(table, plain) or choices.header
    if header:
        table = _without_header(table, header, plain, notes)
    chosen = choices.columns
    if not chosen or len(samples) < 3 or not samples.keys() >= {*chosen}:
        likeliest = columns.likeliest([row.cells for row in table], header, plain.not_cards) or [0]
        chosen = likeliest[0], likeliest[-1]
    pairs, unused = _collect(table, separator, chosen, notes)
    rival = guess.rival if is_guess else None
    return Reading(
        pairs, unused, notes, separator, guessed, rival, chosen, samples, header, text, first_row
    )


def _plain(lines: Lines, choices: Choices, notes: Notes) -> markup.Plain:
    """Return the lines that may hold cards, without their numbering."""
    plain = markup.plain(lines, keep_comments="markup" in choices.kept)
    if plain.comments:
        notes["comment"] = [range(number, number + 1) for number in plain.comments]
    if "numbering" in choices.kept or (bare := numbering.stripped(plain.lines)) is plain.lines:
        return plain
    notes["numbering"] = []
    return plain._replace(lines=bare)


def _table(plain: markup.Plain, separator: str, choices: Choices, notes: Notes) -> list[Row]:
    if separator == LINES:
        table = blocks.card_per_line(plain.lines)
    elif separator.startswith(WRAPPED):
        separator = separator.removeprefix(WRAPPED)
        table = blocks.wrapped(plain.lines, separator)
        if joined := [row.lines[1:] for row in table if len(row.lines) > 1]:
            notes["joined"] = joined
    else:
        table = rows.split(plain.lines, separator)
    if "markup" not in choices.kept:
        bare = cleaning.without_markup(table, separator, plain.is_html)
        if (bare := cleaning.without_end_marks(bare)) is not table:
            table, notes["markup"] = bare, []
    return cleaning.tidied(table, separator)


def _header(table: list[Row], plain: markup.Plain) -> Header:
    marked = (tuple(row.cells) for row in table if row.lines.start in plain.headers)
    return next(marked, ()) or headers.find([row.cells for row in table[:50]])


def _without_header(
    table: list[Row], header: Header, plain: markup.Plain, notes: Notes
) -> list[Row]:
    body = []
    for row in table:
        if row.lines.start in plain.headers or headers.repeats(row.cells, header):
            notes.setdefault("header", []).append(row.lines)
        else:
            body.append(row)
    return body


def _collect(
    table: list[Row], separator: str, chosen: tuple[int, int], notes: Notes
) -> tuple[list[Texts], list[list[str]]]:
    """Return the pairs, and the unused cells beside each."""
    widths = Counter(len(row.cells) for row in table if len(row.cells) > 1)
    usual = min(widths, key=lambda width: (-widths[width], width), default=1)
    # A comma too many may belong to a card. Tabs and bars always mean columns.
    ragged = separator[-1:] in "\t|" or usual > 2 or max(chosen) >= usual
    headings = {row.lines for row in table if headers.is_heading(row.cells)}
    found: dict[frozenset[str], tuple[Texts, list[str]]] = {}
    for lines, cells, doubtful in table:
        cards = [*filter(None, cells)]
        if lines in headings and 3 * len(headings) <= len(table):
            cards = [": ".join(cards)]
        first, second = (cells[i] if i < len(cells) else "" for i in chosen)
        if len(cards) == 1:
            first = second = cards[0]
        note: Note | None = None
        if doubtful or not (first and second) or (len(cards) > usual and not ragged):
            note = "unclear"
        elif max(len(first), len(second)) > MAX_CHARACTERS:
            note = "too-long"
        else:
            note = "repeat" if (key := frozenset((first, second))) in found else None
            others = [cell for i, cell in enumerate(cells) if cell and i not in chosen]
            found.setdefault(key, ((first, second), others if cards[1:] else []))
            note = "lone" if len(cards) == 1 and chosen[0] != chosen[1] else note
        if note:
            notes.setdefault(note, []).append(lines)
    if len(found) > MAX_PAIRS:
        raise Refusal("too-many-pairs", limit=MAX_PAIRS)
    return [pair for pair, _ in found.values()], [others for _, others in found.values()]
