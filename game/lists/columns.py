"""Works out which two of a list's columns hold the cards."""

import re
from collections.abc import Collection

from game.cards.card import MAX_CHARACTERS
from game.lists.asides import is_aside
from game.lists.headers import ASIDES, CARDS, LANGUAGES, Header, meanings
from game.lists.lines import NUMBER, share
from game.lists.numbering import counts_up

_CODE = r"^([A-Za-z]{1,8}[-_]?\d+|[\da-f-]{16,}|https?://\S+|\S+\.(jpe?g|png|mp3))$"


def samples(rows: list[list[str]]) -> dict[int, str]:
    """Return the first cell of each column that holds anything, by its index."""
    found = {index: cell for cells in reversed(rows) for index, cell in enumerate(cells) if cell}
    return dict(sorted(found.items()))


def likeliest(rows: list[list[str]], header: Header, not_cards: Collection[int]) -> list[int]:
    """Return the first two columns that look like cards, and not like row numbers or notes."""
    sample = [cells for cells in rows if sum(map(bool, cells)) > 1][:500] or rows[:500]
    table = {
        index: [cells[index] if index < len(cells) else "" for cells in sample]
        for index in samples(sample)
        if index not in not_cards
    }
    doubts: dict[int, int] = {}
    for index, column in table.items():
        cells, is_leading = [*filter(None, column)], min(doubts.values(), default=1) > 0
        doubt, named = _doubt(cells, len(sample), is_leading), meanings("".join(header[index:][:1]))
        doubts[index] = max(doubt, 2) if named & ASIDES.keys() else doubt
        if named & {*CARDS, *LANGUAGES} and not named & ASIDES.keys() and doubt < 3:
            doubts[index] = -1
        elif _numbers_the_rows(cells, is_leading, is_named="number" in named):
            doubts[index] = 4
    ranked = sorted(doubts, key=doubts.__getitem__)
    texts = [i for i in ranked if doubts[i] <= 0 and share(NUMBER, table[i]) < 1][:6]
    if len(texts) > 2 and ranked[:2] == texts[:2]:
        short = {index: [cell[:150] for cell in table[index][:30]] for index in texts}
        cards = [i for i in texts if doubts[i] < 0 or not is_aside(i, short)]
        ranked = cards if len(cards) > 1 else ranked
    return sorted(ranked[:2])


def beside(rows: list[list[str]], header: Header, start: int) -> list[list[int]]:
    """Return each two columns, from `start` on, that may be another table."""
    asides = [index for index, name in enumerate(header) if meanings(name) & ASIDES.keys()]
    rest = [[""] * start + cells[start:] for cells in rows if any(cells[start:])]
    two = likeliest(rest, header, asides)
    return [two, *beside(rest, header, two[1] + 1)] if two[1:] else []


def _numbers_the_rows(cells: list[str], is_leading: bool, is_named: bool) -> bool:
    """Return whether a column only numbers the rows. Under "Year", large numbers are cards."""
    numbers = [cell for cell in cells if re.match(NUMBER + r"|\(?[a-zA-Z][.)]$", cell)]
    is_counting = (is_leading or is_named) and counts_up(numbers)
    return 3 * len(numbers) > 2 * len(cells) and (is_counting or (is_named and not numbers[0][3:]))


def _doubt(cells: list[str], rows: int, leading: bool) -> int:
    """Return how unlike cards a column is, from 0 to 3. Numbers after a card may be answers."""
    if 2 * len(cells) <= rows or share(lambda cell: len(cell) > MAX_CHARACTERS, cells) > 2 / 3:
        return 3
    if 5 * len(set(cells)) <= 3 * len(cells):
        return 2
    return int(share(f"{_CODE}|{NUMBER}" if leading else _CODE, cells) > 2 / 3)
