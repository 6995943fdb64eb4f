"""Reads the cells of an .ods file, which holds each one's text as it is shown."""

import re
from xml.etree.ElementTree import Element

from game.cards.refusal import Refusal
from game.lists.files import Unread
from game.lists.lines import MAX_COLUMNS
from game.lists.raising import placed
from game.lists.workbooks.grid import Grid, Value
from game.lists.workbooks.parts import MAX_CELLS, Parts

Styles = dict[str | None, dict[str, str]]

_EMPTY_CELL = rb'<table:table-cell(?: table:(?:style-name|number-columns-repeated)="[^"<]*+")*+/>'
_EMPTY_ROWS = re.compile(rb"(?:<table:table-row[^<>]*+>(?:%s)*+</table:table-row>)++" % _EMPTY_CELL)
_ANY_CELL = re.compile(rb"(?s)<table:table-cell[^<>]*+(?:(?<=/)>|>.*?</table:table-cell>)")
_IN_PLACE = {"s": " ", "tab": " ", "line-break": " ", "ruby-text": ""}


async def read(parts: Parts) -> list[Grid]:
    """Read the sheets, which are all in one XML file. The rest of a refused sheet is skipped."""

    def squeeze(piece: bytes) -> bytes:
        here, *later = re.split(rb"(?=</?table:table[ >])", piece, maxsplit=1)
        return _squeezed(_ANY_CELL.sub(b"", here) + b"".join(later) if is_skipped else piece)

    styles: Styles = {}
    grids: list[Grid] = []
    wanted, is_skipped = ("style", "shapes", "table", "table-column", "table-row"), False
    async for each in parts.elements("content.xml", *wanted, squeeze=squeeze):
        hidden = each.get("table:visibility", "visible") != "visible"
        if each.tag == "style":
            styles[each.get("style:name")] = {k: v for part in each for k, v in part.items()}
        elif each.tag == "table-start":
            display = styles.get(each.get("table:style-name"), {}).get("table:display")
            grids.append(grid := Grid(each.attrib["table:name"], is_hidden=display == "false"))
            row, column, spent = 1, 1, parts.spent
        elif each.tag == "table" or not grids:
            is_skipped = False
        elif each.tag == "shapes":  # These float above the sheet, and count as its first cell.
            grid.put(1, 1, Unread.PICTURE if each.findall(".//image") else "")
        elif each.tag == "table-column":
            first, column = column, column + _repeats(each, "columns")
            grid.hide(first, column if hidden else first)
        else:
            _put_row(grid, row, each, styles, hidden)
            row += _repeats(each, "rows")  # A row that is repeated counts once.
            if parts.spent > 0.9:  # At 1, the whole workbook would be refused.
                grid.refusal = grid.refusal or Refusal("too-many-cells", limit=MAX_CELLS)
            if is_skipped := bool(grid.refusal or grid.is_hidden):
                parts.spent = spent
    return grids


def _put_row(grid: Grid, row: int, cells: Element, styles: Styles, hidden: bool) -> None:
    column = 1
    for cell in cells:
        first, column = column, column + _repeats(cell, "columns")
        for value in filter(None, _values(cell, styles)):
            for place in range(first, column)[: MAX_COLUMNS + 1]:
                grid.put(row, place, value, hidden)


def _values(cell: Element, styles: Styles) -> list[Value]:
    for part in cell.iter():
        position = styles.get(part.get("text:style-name"), {}).get("style:text-position", "0%")
        way = "sub" if position.startswith(("sub", "-")) else "" if position[:2] == "0%" else "sup"
        part.text = _IN_PLACE.get(part.tag, placed(part.text or "", way))
    text = " ".join("".join(paragraph.itertext()) for paragraph in cell.findall("p"))
    kind = cell.get("calcext:value-type") or cell.get("office:value-type")
    if kind == "error" or (cell.get("table:formula") and re.match("#[A-Z/]{3}|Err:", text)):
        return [Unread.ERROR]
    if not (text or kind == "string") and (kind or cell.get("table:formula")):
        return [Unread.FORMAT if kind else Unread.FORMULA]
    if cell.tag == "covered-table-cell":  # A merged cell covers it.
        return [text and Unread.HIDDEN]
    return [text, Unread.PICTURE if cell.findall(".//image") else ""]


def _repeats(element: Element, what: str) -> int:
    return int(element.get(f"table:number-{what}-repeated", "1")[:7])


def _squeezed(piece: bytes) -> bytes:
    def one_row(rows: re.Match[bytes]) -> bytes:
        more = (int(count) - 1 for count in re.findall(rb'rows-repeated="(\d{1,7})', rows[0]))
        count = rows[0].count(b"</table:table-row>") + sum(more)
        return b'<table:table-row table:number-rows-repeated="%d"/>' % count

    return _EMPTY_ROWS.sub(one_row, piece)
