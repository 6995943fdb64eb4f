"""Turns the cells of a split list into the texts of cards."""

from game.cards.card import tidy
from game.lists import markup
from game.lists.lines import MAX_COLUMNS
from game.lists.rows import Row


def tidied(table: list[Row], separator: str) -> list[Row]:
    table = [
        Row(lines, [cell and tidy(cell) for cell in cells[:MAX_COLUMNS]], doubtful)
        for lines, cells, doubtful in table
    ]
    table = [row for row in table if any(row.cells)]
    if separator == "\t" and _is_lined_up([row.cells for row in table]):
        return [row._replace(cells=[*filter(None, row.cells)]) for row in table]
    return table


def _is_lined_up(table: list[list[str]]) -> bool:
    """Return whether tabs were typed to line the cards up, and do not mark empty cells."""
    gaps = sum(len(cells) > 2 and bool(cells[-1]) for cells in table)
    padded = any(cells[1:] and cells[1] and not cells[-1] for cells in table)
    return gaps > 1 and not padded and all(sum(map(bool, cells)) <= 2 for cells in table)


def without_markup(table: list[Row], separator: str, is_html: bool | None) -> list[Row]:
    cells = [cell for row in table for cell in row.cells]
    if is_html is None:
        is_html = markup.has_html(cells, is_export=separator == "\t")
    texts = {cell: text for cell in cells if (text := markup.text_of(cell, is_html)) != cell}
    if texts:
        table = [row._replace(cells=[texts.get(cell, cell) for cell in row.cells]) for row in table]
    return table


def without_end_marks(table: list[Row]) -> list[Row]:
    """Return the rows without a semicolon or a comma, if that ends nearly all of them."""
    ends = [row.cells[-1].rstrip() for row in table]
    for mark in ";,；":
        marked = [end.endswith(mark) and len(end) > 1 and "&" not in end[-8:] for end in ends]
        if 3 * sum(marked) > 2 * max(2, len(table) - 1):  # The last may do without.
            return [
                Row(row.lines, [*row.cells[:-1], end[:-1]], row.doubtful) if has_mark else row
                for row, end, has_mark in zip(table, ends, marked, strict=True)
            ]
    return table
