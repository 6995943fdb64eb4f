"""Works out which two of a list's columns hold the cards."""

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
        cells, named = [*filter(None, column)], meanings("".join(header[index : index + 1]))
        is_leading, is_named = min(doubts.values(), default=1) > 0, "number" in named
        doubts[index] = doubt = _doubt(cells, len(sample), is_leading)
        # Large numbers under "Year" are cards, and so are numbers that answer an earlier column.
        counts = (is_named and len(cells[0]) < 4) or ((is_named or is_leading) and counts_up(cells))
        if named & {*CARDS, *LANGUAGES} and not named & ASIDES.keys():
            doubts[index] = -1 if doubt < 3 else 1
        elif counts and share(NUMBER, cells) > 2 / 3 and (is_named or 5 not in doubts.values()):
            doubts[index] = 5  # These number the rows.
        elif named & ASIDES.keys():
            doubts[index] = max(doubt, 1) + 1
    ranked = sorted(doubts, key=doubts.__getitem__)
    texts = [i for i in ranked if doubts[i] <= 0 and share(NUMBER, table[i]) < 1][:6]
    if len(texts) > 2 and ranked[:2] == texts[:2]:
        short = {index: [cell[:150] for cell in table[index][:30]] for index in texts}
        cards = [i for i in texts if doubts[i] < 0 or not is_aside(i, short)]
        ranked = cards if len(cards) > 1 else ranked
    return sorted(ranked[:2])


def beside(rows: list[list[str]], header: Header, start: int) -> list[list[int]]:
    """Return the pairs of columns, from `start` on, that may be more tables."""
    asides = [index for index, name in enumerate(header) if meanings(name) & ASIDES.keys()]
    rest = [[""] * start + cells[start:] for cells in rows if any(cells[start:])]
    two = likeliest(rest, header, asides)
    return [two, *beside(rest, header, two[1] + 1)] if two[1:] else []


def _doubt(cells: list[str], rows: int, leading: bool) -> int:
    """Return how unlikely it is that a column holds cards, from 0 to 3."""
    if 2 * len(cells) <= rows or share(lambda cell: len(cell) > MAX_CHARACTERS, cells) > 2 / 3:
        return 3
    if 5 * len(set(cells)) <= 3 * len(cells):
        return 2
    return int(share(f"{_CODE}|{NUMBER}" if leading else _CODE, cells) > 2 / 3)
