"""Splits lines into cells.

Python's csv module cannot do this: in one list a quotation mark may enclose a card and be a
plain character, and a fault must cost one line, not the lines after it.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.lists.lines import MAX_COLUMNS, Lines
from game.lists.markup import markdown_text
from game.lists.separators import DELIMITERS, NONE, ON_REQUEST, is_delimiter, patterns

# This finds a tab between two texts, with no comma beside it.
_PASTED = re.compile(r"[^,\s] *\t+ *[^,\s]")


class Row(NamedTuple):
    # Lines are numbered from 1. A row has several if a quoted card holds a line break.
    lines: range
    cells: list[str]
    doubtful: bool = False  # It has an open quote, or is one cell with another delimiter in it.


def split(lines: Lines, separator: str) -> list[Row]:
    if separator != NONE and not is_delimiter(separator):
        return _marked(lines, separator)
    rows = list(_delimited(lines, separator))
    if separator == "\t" and any(row.doubtful and _has_tabs(row) for row in rows):
        # This is an export that quotes nothing, such as Quizlet's.
        return [_row(number, line.split("\t", MAX_COLUMNS)) for number, line in lines.items()]
    return rows if separator in ("\t", NONE) else _rejoined(rows, separator)


def with_tabs(lines: Lines) -> Lines:
    """Return the lines with tabs throughout, if rows were pasted into a list that has commas.

    It takes three lines with a comma, as one or two may be titles above a spreadsheet's rows.
    """
    typed = {n: line for n, line in lines.items() if "\t" not in line or not _PASTED.search(line)}
    if not 3 <= len(typed) < len(lines):
        return lines
    found = [row for row in _delimited(typed, ",") if not row.doubtful]
    if len(found) < len(typed) or any(len(row.cells) != 2 for row in found):
        return lines
    return lines | {row.lines.start: "\t".join(map(for_tabs, row.cells)) for row in found}


def _has_tabs(row: Row) -> bool:
    return len(row.cells) > 1 or len(row.lines) > 1


def for_tabs(cell: str) -> str:
    cell = cell.strip()
    return in_quotes(cell) if cell.startswith('"') else cell


def in_quotes(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


def _rejoined(rows: list[Row], delimiter: str) -> list[Row]:
    """Return the rows with cells joined again where a delimiter was part of a card.

    In "run,to go, to jog", the real delimiter has no space after it, and the other comma has.
    """

    def rejoin(row: Row) -> Row:
        cells = row.cells[:1]
        for cell in row.cells[1:]:
            if cell.startswith(" ") and cell.strip():
                cells[-1] += delimiter + cell
            else:
                cells.append(cell)
        return row._replace(cells=cells) if len(cells) == 2 and all(cells) else row

    joined = [rejoin(row) if len(row.cells) > 2 else row for row in rows]
    pairs = [row.cells for row in joined if len(row.cells) > 1]
    close = sum(len(cells) == 2 and not cells[1].startswith(" ") for cells in pairs)
    return joined if 2 * close > len(pairs) else rows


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
            doubtful |= _opens_a_quote(raw, separator) if quoted is None else _has_rows(quoted)
            if after == "\n":
                offset = match.end()
                break
        for _ in range(text.count("\n", start, offset) - 1):
            last, _line = next(left)
        yield Row(range(number, last + 1), cells, doubtful)


def _has_rows(quoted: str) -> bool:
    """Return whether two stray quotation marks have enclosed whole rows of a list with tabs."""
    return "\n" in quoted and sum(bool(_PASTED.search(line)) for line in quoted.split("\n")) > 1


def _opens_a_quote(raw: str, separator: str) -> bool:
    unclosed = raw.count('"') % 2 == 1
    return raw.lstrip().startswith('"') and separator != NONE and (unclosed or separator == "\t")


def _marked(lines: Lines, mark: str) -> list[Row]:
    """Return the lines split at the first mark, or at every mark if most lines have as many."""
    parts = {number: _parts(line, mark, MAX_COLUMNS) for number, line in lines.items()}
    widths = Counter(map(len, parts.values()))
    usual = max(widths, key=widths.__getitem__, default=0)
    is_table = mark not in ON_REQUEST and usual > 2 and 5 * widths[usual] > 4 * len(lines)
    if mark != "|" and not is_table:
        parts |= {n: _parts(lines[n], mark, 1) for n, cells in parts.items() if len(cells) > 2}
    return [_row(number, cells) for number, cells in parts.items()]


def _parts(line: str, mark: str, most_splits: int) -> list[str]:
    for pattern in patterns(mark):
        if len(parts := pattern.split(line.strip(), most_splits)) > 1:
            break
    return [_unquoted(markdown_text(part.strip().replace("\\|", "|"))) for part in parts]


def _unquoted(part: str) -> str:
    return part[1:-1] if part[:1] == '"' and re.fullmatch('"[^"]+"', part) else part
