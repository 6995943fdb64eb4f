"""Defines the boards. A position on a board is counted row by row from 0."""

from typing import NamedTuple


class Board(NamedTuple):
    name: str
    columns: int
    rows: int
    gaps: int = 0  # the number of empty places at the end of the last row

    @property
    def size(self) -> int:
        return self.columns * self.rows - self.gaps

    @property
    def pairs(self) -> int:
        return self.size // 2

    def place(self, position: int) -> tuple[int, int]:
        """Return a position's row and column as people count them, from 1."""
        row, column = divmod(position, self.columns)
        return row + 1, column + 1

    def neighbour(self, position: int, right: int, down: int) -> int:
        """Return the position one step away, or the same position at an edge."""
        other = position + down * self.columns + right
        inside = 0 <= other < self.size and 0 <= position % self.columns + right < self.columns
        return other if inside else position


TINY = Board("tiny", 3, 2)
EASY = Board("easy", 4, 3)
NORMAL = Board("normal", 4, 4)
HARD = Board("hard", 6, 4)
EXPERT = Board("expert", 6, 6)
BOARDS = {board.name: board for board in (TINY, EASY, NORMAL, HARD, EXPERT)}  # the difficulties


def _for_whole_deck(pairs: int) -> Board:
    columns = 4 if pairs < 8 else 5 if pairs == 10 else 6
    gaps = -2 * pairs % columns
    return Board(f"pairs-{pairs}", columns, (2 * pairs + gaps) // columns, gaps)


# "Play all" needs a board for a deck of any size. Links refer to a board by its index here, so
# never change the order.
ALL_BOARDS = BOARDS | {
    board.name: board for board in map(_for_whole_deck, (4, 5, 7, 9, 10, 11, 13, 14, 15, 16, 17))
}
