"""Defines the boards. A position on a board is counted row by row from 0."""

from typing import NamedTuple


class Board(NamedTuple):
    name: str
    columns: int
    rows: int

    @property
    def size(self) -> int:
        return self.columns * self.rows

    @property
    def pairs(self) -> int:
        return self.size // 2

    def place(self, position: int) -> tuple[int, int]:
        """Return a position's row and column as people count them, from 1."""
        row, column = divmod(position, self.columns)
        return row + 1, column + 1

    def neighbour(self, position: int, right: int, down: int) -> int:
        """Return the position one step away, or the same position at an edge."""
        row, column = self.place(position)
        inside = 1 <= row + down <= self.rows and 1 <= column + right <= self.columns
        return position + down * self.columns + right if inside else position


TINY = Board("tiny", 3, 2)
EASY = Board("easy", 4, 3)
NORMAL = Board("normal", 4, 4)
HARD = Board("hard", 6, 4)
EXPERT = Board("expert", 6, 6)
BOARDS = {board.name: board for board in (TINY, EASY, NORMAL, HARD, EXPERT)}
