"""Reads a word list into pairs, and accounts for every line that was not simply a pair."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.cards.card import MAX_CHARACTERS, tidy
from game.cards.deck import MAX_PAIRS, MAX_TEXT_BYTES
from game.cards.lists import columns, markup, rows, separators
from game.cards.lists.rows import Row
from game.cards.refusal import Refusal

# Empty lines do not count. Headings and repeats do, although they are not pairs.
MAX_LINES = 2 * MAX_PAIRS
MAX_COLUMNS = 50

Texts = tuple[str, str]


class Choices(NamedTuple):
    """Holds what the player has corrected. None leaves a choice to the reader."""

    separator: str | None = None
    columns: tuple[int, int] | None = None  # Columns are counted from 0.


class Reading(NamedTuple):
    pairs: list[Texts]
    separator: str
    rival: str | None  # a separator that fits as well
    columns: tuple[int, int]
    samples: dict[int, str]  # the first cell of each column in use
    first_row: range  # These are the numbers of its lines.
    lone: list[int]  # lines with one card, among lines with two
    too_long: list[int]  # lines left out for a card past the limit
    unclear: list[int]  # lines left out for any other reason


def lines_of(text: str) -> list[str]:
    return re.split("\r\n?|[\n\x85\u2028\u2029]", text)


def check_size(text: str) -> None:
    if len(text) > MAX_TEXT_BYTES or len(text.encode(errors="replace")) > MAX_TEXT_BYTES:
        raise Refusal("list-too-big")
    if len(re.findall(f"[^\\s{separators.DELIMITERS}][^\r\n]*", text)) > MAX_LINES:
        raise Refusal("too-many-pairs", limit=MAX_PAIRS)


def trimmed(text: str) -> str:
    """Return the text without DOS's end mark, or the empty rows that spreadsheets add."""
    end = len(text.rstrip(f" \r\n\x1a{separators.DELIMITERS}"))
    return text[:end] + lines_of(text[end : end + 1000])[0].rstrip("\x1a")


def pasted(text: str) -> str:
    """Return pasted text as the box should hold it, or refuse it if it is past the limits."""
    text = re.sub("\r\n?", "\n", trimmed(text) if text.count("\n") > MAX_LINES else text)
    check_size(text)
    return text


def decode(data: bytes, encoding: str) -> str:
    text = data.decode(encoding, errors="replace").removeprefix("\ufeff")
    return re.sub("\r\n?", "\n", trimmed(text))


def recode(text: str, data: bytes, old: str, new: str) -> str:
    """Return a file's text in another encoding, keeping the changes that the player has made."""
    if text == decode(data, old):
        return decode(data, new)
    lines = dict(zip(decode(data, old).split("\n"), decode(data, new).split("\n"), strict=False))
    return "\n".join(lines.get(line, line) for line in text.split("\n"))


def read(text: str, choices: Choices = Choices()) -> Reading:  # noqa: B008 (immutable)
    """Return a pair for each line. A lone card pairs with itself, and a repeat counts once.

    >>> read("1. dog - perro\\n2. T-shirt - camiseta").pairs
    [('dog', 'perro'), ('T-shirt', 'camiseta')]
    """
    check_size(text)
    text = re.sub("[\xa0\u3000]", " ", trimmed(text).replace("\ufeff", ""))
    plain = markup.plain(lines_of(text))
    named = plain.separator if choices.separator is None else choices.separator
    lines = rows.with_tabs(plain.lines) if named in (None, "\t") else plain.lines
    separator, rival = (named, None) if named in separators.ALL else separators.guess(lines)
    assert separator is not None
    table = _tidied(rows.split(lines, separator), separator, plain.anki)
    cells = [row.cells for row in table]
    samples = {i: next(r[i] for r in cells if r[i:] and r[i]) for i in columns.used(cells)}
    chosen = choices.columns
    if not chosen or len(samples) < 3 or not samples.keys() >= {*chosen}:
        likeliest = columns.likeliest(cells, plain.not_cards) or [0]
        chosen = likeliest[0], likeliest[-1]
    first_row = table[0].lines if table else range(0)
    reading = Reading([], separator, rival, chosen, samples, first_row, [], [], [])
    _collect(reading, table)
    # A comment that reads as a pair may have been meant as one.
    reading.unclear.extend(n for n, line in plain.comments.items() if "\t" in line.strip())
    reading.unclear.sort()
    return reading


def _tidied(table: list[Row], separator: str, anki: bool) -> list[Row]:
    clean = (lambda cell: tidy(markup.anki_text(cell))) if anki else tidy
    table = [Row(lines, [*map(clean, cells[:MAX_COLUMNS])], doubt) for lines, cells, doubt in table]
    table = [row for row in table if any(row.cells)]
    if separator == "\t" and _is_lined_up([row.cells for row in table]):
        return [row._replace(cells=[*filter(None, row.cells)]) for row in table]
    return table


def _is_lined_up(table: list[list[str]]) -> bool:
    """Return whether tabs were typed to line the cards up, and do not mark empty cells."""
    gaps = sum(len(cells) > 2 and bool(cells[-1]) for cells in table)
    padded = any(cells[1:] and cells[1] and not cells[-1] for cells in table)
    return gaps > 1 and not padded and all(sum(map(bool, cells)) <= 2 for cells in table)


def _collect(reading: Reading, table: list[Row]) -> None:
    widths = Counter(len(row.cells) for row in table if len(row.cells) > 1)
    usual = min(widths, key=lambda width: (-widths[width], width), default=1)
    # A comma too many may belong to a card. Tabs and bars always mean columns.
    ragged = reading.separator in "\t|" or usual > 2 or max(reading.columns) >= usual
    pairs: dict[frozenset[str], Texts] = {}
    for lines, cells, doubtful in table:
        filled = [cell for cell in cells if cell]
        first, second = (cells[i] if i < len(cells) else "" for i in reading.columns)
        if len(filled) == 1:
            first = second = filled[0]
        if doubtful or not (first and second) or (len(filled) > usual and not ragged):
            reading.unclear.append(lines.start)
        elif max(len(first), len(second)) > MAX_CHARACTERS:
            reading.too_long.append(lines.start)
        else:
            pairs.setdefault(frozenset((first, second)), (first, second))
            if len(filled) == 1 and reading.columns[0] != reading.columns[1]:
                reading.lone.append(lines.start)
    if len(pairs) > MAX_PAIRS:
        raise Refusal("too-many-pairs", limit=MAX_PAIRS)
    reading.pairs.extend(pairs.values())


def without(text: str, numbers: range) -> str:
    lines = lines_of(text)
    return "\n".join(lines[: numbers.start - 1] + lines[numbers.stop - 1 :])


def write(pairs: Sequence[Texts]) -> str:
    """Return text that `read` reads as the same pairs, even with pasted rows added to it."""
    if all(first == second for first, second in pairs):
        return "\n".join(_quoted(card, lone=True) for card, _ in pairs)
    return "\n".join(f"{_quoted(first)}, {_quoted(second)}" for first, second in pairs)


_SPECIAL = re.compile(f'["|{separators.DELIMITERS}]|^(sep=|[-#*+–—•·◦▪●‣・`~_]|===|\\(?\\d+[.)．])')


def _quoted(text: str, lone: bool = False) -> str:
    special = _SPECIAL.search(text) or (lone and re.search("[-–—=:：#→]", text))
    return '"' + text.replace('"', '""') + '"' if special else text
