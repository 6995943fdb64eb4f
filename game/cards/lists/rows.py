"""Splits lines into cells.

Python's csv module cannot do this: in one list a quotation mark may enclose a card and be a
plain character, and a fault must cost one line, not the lines after it.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.cards.lists.markup import markdown_text
from game.cards.lists.separators import DELIMITERS, NONE, PATTERNS

# This finds a tab between two texts, with no comma beside it.
_PASTED = re.compile(r"[^,\s] *\t+ *[^,\s]")


class Row(NamedTuple):
    # Lines are numbered from 1. A row has several if a quoted card holds a line break.
    lines: range
    cells: list[str]
    doubtful: bool = False  # It has an open quote, or is one cell with another delimiter in it.


def split(lines: list[str], separator: str) -> list[Row]:
    if separator in PATTERNS:
        return _marked(lines, separator)
    rows = list(_delimited(lines, separator))
    if separator == "\t" and any(row.doubtful and len(row.cells) > 1 for row in rows):
        # This is an export that quotes nothing, such as Quizlet's.
        return [_row(n, line.split("\t")) for n, line in enumerate(lines, 1) if line.strip()]
    return rows if separator in ("\t", NONE) else _rejoined(rows, separator)


def with_tabs(lines: list[str]) -> list[str]:
    """Return the lines with tabs throughout, if rows were pasted into a list that has commas.

    It takes three lines with a comma, as one or two may be titles above a spreadsheet's rows.
    """
    typed = [i for i, line in enumerate(lines) if line.strip() and not _PASTED.search(line)]
    if not 3 <= len(typed) < sum(bool(line.strip()) for line in lines):
        return lines
    found = [row.cells for row in _delimited([lines[i] for i in typed], ",") if not row.doubtful]
    if len(found) < len(typed) or any(len(cells) != 2 for cells in found):
        return lines
    rewritten = ("\t".join(map(_for_tabs, cells)) for cells in found)
    by_index = dict(zip(typed, rewritten, strict=True))
    return [by_index.get(index, line) for index, line in enumerate(lines)]


def _for_tabs(cell: str) -> str:
    cell = cell.strip()
    return '"' + cell.replace('"', '""') + '"' if cell.startswith('"') else cell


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
    mixed = len(cells) == 1 and any(delimiter in cells[0].strip() for delimiter in DELIMITERS)
    return Row(range(number, number + 1), cells, mixed)


def _delimited(lines: list[str], separator: str) -> Iterator[Row]:
    end = re.escape(separator) + "\n"
    space = "[ ]*" if separator == "\t" else "[ \t]*"
    inside = '[^"\t]*' if separator == "\t" else '[^"]*'
    cell = re.compile(f'(?:{space}"({inside}(?:""{inside})*)"{space}|([^{end}]*))([{end}])')
    text, offset, number = "\n".join(lines) + "\n", 0, 1
    while number <= len(lines):
        line = lines[number - 1]
        if '"' not in line:
            row = _row(number, line.split(separator)) if separator else _whole(number, line)
            offset += len(line) + 1
        else:
            cells, doubtful, start = [], False, offset
            for match in cell.finditer(text, offset):
                quoted, raw, after = match.groups()
                cells.append(raw if quoted is None else quoted.replace('""', '"'))
                doubtful |= quoted is None and _opens_a_quote(raw, separator)
                if after == "\n":
                    offset = match.end()
                    break
            row = Row(range(number, number + text.count("\n", start, offset)), cells, doubtful)
        number = row.lines.stop
        yield row


def _whole(number: int, line: str) -> Row:
    return Row(range(number, number + 1), [line])


def _opens_a_quote(raw: str, separator: str) -> bool:
    unclosed = raw.count('"') % 2 == 1
    return raw.lstrip().startswith('"') and separator != NONE and (unclosed or separator == "\t")


def _marked(lines: list[str], mark: str) -> list[Row]:
    """Return the lines split at the first mark, or at every mark if most lines have as many."""
    filled = {n: line.strip() for n, line in enumerate(lines, 1) if line.strip()}
    widths = Counter(len(_parts(line, mark, 0)) for line in filled.values())
    usual = widths.most_common(1)[0][0] if widths else 0
    columns = mark == "|" or (
        mark not in " ‐" and usual > 2 and 5 * widths[usual] > 4 * len(filled)
    )
    return [_row(n, _parts(line, mark, 0 if columns else 1)) for n, line in filled.items()]


def _parts(line: str, mark: str, most_splits: int) -> list[str]:
    for pattern in PATTERNS[mark]:
        if len(parts := pattern.split(line, most_splits)) > 1:
            break
    return [_unquoted(markdown_text(part.strip().replace("\\|", "|"))) for part in parts]


def _unquoted(part: str) -> str:
    return part[1:-1] if re.fullmatch('"[^"]+"', part) else part
