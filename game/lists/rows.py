"""Splits lines into cells.

Python's csv module cannot do this. In the same list, one quotation mark may enclose a card while
another is an ordinary character. And a mistake must spoil only its own line, not the lines after
it.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.lists import headers
from game.lists.lines import MAX_COLUMNS, Lines
from game.lists.separators import BAR, DELIMITERS, NONE, ON_REQUEST, TAB, Separator, patterns

# These find the two cards of "1/2, 0,5" and of "run,to go, to jog", with \0 for each delimiter.
_TWO_CARDS = [
    re.compile(rf"((?:[^\0]|{inside})++){between}((?:[^\0]|{inside})++)")
    for inside, between in ((r"(?<=\d)\0\d", r"\0 "), (r"\0 +[^\s\0]", r"\0(?! )"))
]


class Row(NamedTuple):
    lines: range  # A row has several lines if a quoted card holds a line break.
    cells: list[str]
    doubtful: bool = False  # It has an open quote, or is one cell with another delimiter in it.


def split(lines: Lines, separator: Separator, once: bool = False) -> list[Row]:
    """Return the rows. With `once`, whatever follows a line's first separator is one cell."""
    if separator != NONE and not separator.is_delimiter:
        return _marked(lines, separator, once)
    rows = list(_delimited(lines, separator.sign))
    if separator == TAB and any(row.doubtful and (row.cells[1:] or row.lines[1:]) for row in rows):
        # This is an export that quotes nothing, such as Quizlet's.
        return [_row(number, line.split("\t", MAX_COLUMNS)) for number, line in lines.items()]
    is_table = separator == TAB or (not once and _has_wide_header([r.cells for r in rows[:50]]))
    is_plain = is_table or not any(row.cells[2:] for row in rows)
    return rows if is_plain else _rejoined(rows, separator.sign, once)


def for_tabs(cell: str) -> str:
    cell = cell.strip()
    return '"' + cell.replace('"', '""') + '"' if cell.startswith('"') else cell


def _has_wide_header(table: list[list[str]]) -> bool:
    """Return whether a header says that there are more than two columns."""
    return (top := headers.find(table)) is not None and sum(map(bool, table[top])) > 2


def _rejoined(rows: list[Row], delimiter: str, once: bool) -> list[Row]:
    """Return the rows with cells joined again where a delimiter was part of a card."""
    texts = ["\0".join(row.cells) for row in rows]
    ways = ([*map(way.fullmatch, texts)] for way in _TWO_CARDS)
    found = max(ways, key=lambda matches: -matches.count(None))
    is_usual = 2 * sum(map(bool, found)) > sum(len(row.cells) > 1 for row in rows)
    for index, (text, match) in enumerate(zip(texts, found, strict=True)):
        two = match.groups() if match and is_usual else text.strip("\0 ").split("\0", 1) * once
        if two and rows[index].cells[2:]:
            rows[index] = rows[index]._replace(cells=[c.replace("\0", delimiter) for c in two])
    return rows


def _row(number: int, cells: list[str]) -> Row:
    mixed = len(cells) == 1 and not {*DELIMITERS}.isdisjoint(cells[0].strip())
    return Row(range(number, number + 1), cells, mixed)


def _delimited(lines: Lines, separator: str) -> Iterator[Row]:
    end = re.escape(separator) + "\n"
    space = "[ ]*+" if separator == "\t" else "[ \t]*+"
    cell = re.compile(f'(?:{space}"([^"]*+(?:""[^"]*+)*+)"{space}|([^{end}]*))([{end}])')
    text, offset, left = "\n".join(lines.values()) + "\n", 0, iter(lines.items())
    for number, line in left:
        if '"' not in line:
            offset += len(line) + 1
            cells = line.split(separator or "\n", MAX_COLUMNS)
            yield _row(number, cells) if separator else Row(range(number, number + 1), cells)
            continue
        cells, doubtful, start, last = [], False, offset, number
        for match in cell.finditer(text, offset):
            quoted, raw, after = match.groups()
            cells.append(raw if quoted is None else quoted.replace('""', '"'))
            if quoted is not None:  # Two stray quotation marks may enclose whole rows.
                doubtful |= len(re.findall(r"(?m)^.*[^,\s] *\t+ *\S", quoted[:2000])) > 1
            elif separator and raw.lstrip().startswith('"'):
                doubtful |= raw.count('"') % 2 == 1 or separator == "\t"
            if after == "\n":
                offset = match.end()
                break
        for _ in range(text.count("\n", start, offset) - 1):
            last, _line = next(left)
        yield Row(range(number, last + 1), cells, doubtful)


def _marked(lines: Lines, mark: Separator, once: bool) -> list[Row]:
    """Split each line at its first mark, or at every mark if most lines have the same number."""
    parts = {number: _parts(line, mark, MAX_COLUMNS) for number, line in lines.items()}
    widths = Counter(map(len, parts.values()))
    usual = max(widths, key=widths.__getitem__, default=0)
    has_columns = mark not in map(Separator, ON_REQUEST)
    is_table = has_columns and usual > 2 and 5 * widths[usual] > 4 * len(lines)
    if once or not (mark == BAR or is_table or _has_wide_header([*parts.values()][:50])):
        parts |= {n: _parts(lines[n], mark, 1) for n, cells in parts.items() if len(cells) > 2}
    return [_row(number, cells) for number, cells in parts.items()]


def _parts(line: str, mark: Separator, most_splits: int) -> list[str]:
    for pattern in patterns(mark):
        if len(parts := pattern.split(line.strip(), most_splits)) > 1:
            break
    parts = [part.strip().replace("\\|", "|") for part in parts]
    return [p[1:-1] if p[:1] == '"' and re.fullmatch('"[^"]+"', p) else p for p in parts]
