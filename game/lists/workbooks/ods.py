"""Reads the cells of an .ods file, which holds each one's text as it is shown."""

from xml.parsers import expat

from game.lists.lines import MAX_COLUMNS
from game.lists.workbooks.parts import Cells, Parts

_CELLS = ("table:table-cell", "table:covered-table-cell")
_SPACES = ("text:p", "text:s", "text:tab", "text:line-break")
_NOT_TEXT = ("office:annotation", "draw:frame", "text:ruby-text")


def sheets(parts: Parts) -> dict[str, Cells]:
    reader, parser = _Reader(), expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
    parser.CharacterDataHandler, parser.buffer_text = reader.add, True
    parser.Parse(parts.read("content.xml"), True)
    return reader.sheets


class _Reader:
    def __init__(self) -> None:
        self.sheets: dict[str, Cells] = {}
        self._cells: Cells = {}
        self._text: list[str] = []
        self._row = self._next_row = self._column = self._repeats = self._hidden = 0

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name in _NOT_TEXT or self._hidden:
            self._hidden += 1
        elif name == "table:table":
            self._cells, self._next_row = self.sheets.setdefault(attributes["table:name"], {}), 1
        elif name == "table:table-row":  # A row that is repeated counts once.
            self._row, self._column = self._next_row, 0
            self._next_row += int(attributes.get("table:number-rows-repeated", 1))
        elif name in _CELLS:
            self._text, self._repeats = [], int(attributes.get("table:number-columns-repeated", 1))
        elif name in _SPACES:
            self.add(" ")

    def add(self, text: str) -> None:
        if not self._hidden:
            self._text.append(text)

    def end(self, name: str) -> None:
        if self._hidden:
            self._hidden -= 1
        elif name in _CELLS:
            if text := "".join(self._text).strip():
                row = self._cells.setdefault(self._row, {})
                room = min(self._repeats, MAX_COLUMNS - len(row))
                row.update(dict.fromkeys(range(self._column, self._column + room), text))
            self._column += self._repeats
