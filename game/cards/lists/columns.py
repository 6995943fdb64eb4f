"""Works out which two of a list's columns hold the cards."""

import re
from collections.abc import Collection

from game.cards.card import MAX_CHARACTERS

_NUMBER = re.compile(r"#?\d+(\.\d*)?")
_CODE = re.compile(r"[A-Za-z]{1,8}[-_]?\d+|[\da-f-]{16,}|https?://\S+|\S+\.(jpe?g|png|mp3)")


def used(rows: list[list[str]]) -> list[int]:
    """Return the indexes of the columns that hold anything."""
    return sorted({index for cells in rows for index, cell in enumerate(cells) if cell})


def likeliest(rows: list[list[str]], not_cards: Collection[int]) -> list[int]:
    """Return the first two columns that look like cards, and not like row numbers or labels."""
    sample = [cells for cells in rows if sum(map(bool, cells)) > 1][:500] or rows[:500]
    doubts: dict[int, int] = {}
    for index in used(sample):
        if index not in not_cards:
            cells = [cells[index] for cells in sample if index < len(cells) and cells[index]]
            doubts[index] = _doubt(cells, len(sample), leading=0 not in doubts.values())
    return sorted(sorted(doubts, key=doubts.__getitem__)[:2])


def _doubt(cells: list[str], rows: int, leading: bool) -> int:
    """Return how unlike cards a column is, from 0 to 3.

    Numbers count against it only if no column of cards comes before, as they may be answers.
    """

    def mostly(count: int) -> bool:
        return 3 * count > 2 * len(cells)

    if 2 * len(cells) <= rows or mostly(sum(len(cell) > MAX_CHARACTERS for cell in cells)):
        return 3
    if 5 * len(set(cells)) <= 3 * len(cells):
        return 2
    codes = sum(
        bool(_CODE.fullmatch(cell) or (leading and _NUMBER.fullmatch(cell))) for cell in cells
    )
    return int(mostly(codes))
