"""Reads the cells of an .xlsx file, with xlsx2csv.

Left to itself, the library pads every row out to the farthest cell, and shows few formats as Excel
does. So we take the cells from it before it writes them.
"""

import io
import posixpath
import re
from collections.abc import Callable
from functools import partial
from typing import Any
from xml.dom import minidom

import xlsx2csv

from game.lists.workbooks.formats import shown
from game.lists.workbooks.parts import Cells, Parts

_AS_A_TREE = 10  # A tag costs so many times more in a part that is parsed into a tree.
# Excel shows these formats in the way of the reader's country, which the file does not name.
_LOCAL = dict.fromkeys([14, *range(27, 32), *range(34, 37), *range(50, 59)], "yyyy-mm-dd")
_STANDARD = xlsx2csv.STANDARD_FORMATS | _LOCAL | {22: "yyyy-mm-dd h:mm"}


def sheets(parts: Parts) -> dict[str, Callable[[], Cells]]:
    """Return a function that reads each sheet that is not hidden, by the sheet's name."""

    def parsed(part: Any, path: str | None, weight: int = _AS_A_TREE) -> Any:
        if path and path in parts:
            part.parse(io.BytesIO(parts.read(path, weight)))
        return part

    paths = parsed(xlsx2csv.ContentTypes(), "[Content_Types].xml").types
    book = parsed(xlsx2csv.Workbook(), paths["workbook"])
    folder, name = posixpath.split(paths["workbook"])
    links = parsed(xlsx2csv.Relationships(), f"{folder}/_rels/{name}.rels").relationships
    strings = parsed(xlsx2csv.SharedStrings(), paths["shared_strings"], 1)
    # Every cell may name the same long text. One that is cut here is still too long for a card.
    strings.strings = [text[:1000] for text in strings.strings]
    formats = parsed(_Formats(), paths["styles"])

    def cells(link: str) -> Cells:
        data = parts.read(posixpath.join(folder, links[link]["target"]))
        sheet = _Sheet(book, strings, formats, io.BytesIO(data))
        sheet.to_csv(None)
        return sheet.cells

    visible = (sheet for sheet in book.sheets if sheet["state"] in (None, "visible"))
    return {sheet["name"]: partial(cells, sheet["relation_id"]) for sheet in visible}


class _Formats(dict[str, str]):
    """Holds the number format of each style. The library's own would lose the case of "°C"."""

    def parse(self, file: io.BytesIO) -> None:
        find = minidom.parse(file).getElementsByTagNameNS
        own = {
            f.getAttribute("numFmtId"): f.getAttribute("formatCode") for f in find("*", "numFmt")
        }
        codes = {str(number): code for number, code in _STANDARD.items()} | own
        styles = (xf for group in find("*", "cellXfs")[:1] for xf in group.childNodes)
        ids = (xf.getAttribute("numFmtId") for xf in styles if isinstance(xf, minidom.Element))
        self.update((str(index), codes.get(number, "")) for index, number in enumerate(ids))


class _Sheet(xlsx2csv.Sheet):  # type: ignore[misc]
    in_row: bool

    def __init__(self, *parts: object) -> None:
        super().__init__(*parts)
        self.cells: Cells = {}

    def handleStartElement(self, name: str, attrs: dict[str, str]) -> None:
        if name != "dimension" and len(attrs.get("r", "")) <= len("XFD1048576"):
            super().handleStartElement(name, attrs)

    def handleCharData(self, data: str) -> None:
        if self.in_cell_value and self.colType in (None, "n"):
            self.data = shown(data, self.styles.get(self.s_attr, ""), self.workbook.date1904)
        elif self.in_cell_value and self.colType == "d":
            self.data = re.sub(r"T00:00:00.*", "", data)
        else:
            super().handleCharData(data)

    def handleEndElement(self, name: str) -> None:
        if self.in_row and name.rpartition(":")[2] == "row":
            self.cells[int(self.rowNum)], self.in_row = self.columns, False
        else:
            super().handleEndElement(name)
