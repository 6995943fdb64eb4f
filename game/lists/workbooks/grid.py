"""Gathers what a sheet shows, and names the cells that it has to leave out."""

from game.cards.card import tidy
from game.cards.deck import MAX_PAIRS, MAX_TEXT_BYTES
from game.cards.refusal import Refusal
from game.lists.files import Sheet, Unread
from game.lists.lines import MAX_COLUMNS, MAX_LINES
from game.lists.rows import for_tabs

Value = str | Unread

MAX_SHEETS, LAST_COLUMN = 200, 16_384
MAX_CELL = 1000  # Longer texts are cut here, and are then refused as too long for a card.


class Grid:
    """Holds the cells of one sheet. Rows and columns are counted from 1."""

    def __init__(self, name: str, is_hidden: bool) -> None:
        self.name, self.is_hidden = name, is_hidden
        self.rows: dict[int, dict[int, str]] = {}
        self.unread: dict[Unread, list[str]] = {}
        self.refusal: Refusal | None = None
        self._columns: set[int] = set()
        self._hidden = self._size = 0  # `_hidden` has a bit for each hidden column.

    def hide(self, start: int, stop: int) -> None:
        self._hidden |= (1 << min(stop, LAST_COLUMN)) - (1 << min(start, LAST_COLUMN))

    def put(self, row: int, column: int, value: Value, hidden: bool = False) -> None:
        value = tidy(value[:MAX_CELL]) if isinstance(value, str) else value
        if self.refusal or self.is_hidden or not value:
            return
        if hidden or self._hidden >> column & 1:
            value = Unread.HIDDEN
        elif len(self._columns) == MAX_COLUMNS and column not in self._columns:
            value = Unread.TOO_WIDE
        if isinstance(value, Unread):
            self.unread.setdefault(value, []).append(f"{_letters(column)}{row}")
        else:
            self.rows.setdefault(row, {})[column] = for_tabs(value)
            self._columns.add(column)
        self._size += len(value) if isinstance(value, str) else 2
        if self._size > MAX_TEXT_BYTES:
            self.refusal = Refusal("list-too-big")
        elif len(self.rows) > MAX_LINES:
            self.refusal = Refusal("too-many-pairs", limit=MAX_PAIRS)

    def as_sheet(self) -> Sheet:
        """Return the cells as text. Empty columns go, and several empty rows become one."""
        columns = sorted(self._columns)
        text = "".join(
            "\n" * (1 + (number - 1 not in self.rows)) + "\t".join(row.get(i, "") for i in columns)
            for number, row in sorted(self.rows.items())
        )
        return Sheet(self.refusal or text.lstrip("\n"), self.unread)


def _letters(column: int) -> str:
    return _letters((column - 1) // 26) + chr(65 + (column - 1) % 26) if column > 0 else ""
