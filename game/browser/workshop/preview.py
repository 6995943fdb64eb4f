"""Shows how a list was read: its first pairs, and the choices that could be made otherwise."""

from pyscript import window

from game.browser.dom import Element, create
from game.lists import separators
from game.lists.codepages import CODE_PAGES
from game.lists.listing import Listing, of_sheet
from game.lists.reader import Reading
from game.text import lists
from game.text.refusals import short

SHOWN = 8  # The preview has at most so many pairs.


def draw(dialog: Element, listing: Listing) -> None:
    reading, file = listing.rows, listing.file
    _draw_rows(dialog.querySelector("#list-preview"), reading)
    menus: dict[str, tuple[dict[str, str], str]] = {  # Each has its choices, and the chosen one.
        "list-sheet": ({name: name for name in listing.sheets}, listing.sheet)
    }
    if file:
        menus["list-encoding"] = CODE_PAGES, file.encoding
    if reading:
        marks = {mark: lists.separator(mark) for mark in _marks(reading)}
        menus["list-separator"] = marks, reading.separator
        columns = {str(i + 1): lists.column(i, sample) for i, sample in reading.samples.items()}
        for name, column in zip(("list-first", "list-second"), reading.columns, strict=True):
            menus[name] = columns if len(columns) > 2 else {}, str(column + 1)
    for select in dialog.querySelectorAll("select"):
        choices, chosen = menus.get(select.id, ({}, ""))
        select.replaceChildren(*(window.Option.new(text, value) for value, text in choices.items()))
        select.value, select.parentElement.hidden = chosen, not choices


def corrected(listing: Listing, select: str, value: str) -> Listing:
    """Return the listing after a choice in the select with that id."""
    if select == "list-encoding":
        return listing.in_encoding(value) if listing.file else listing
    if select == "list-sheet":
        return of_sheet(listing.sheets, value) if value in listing.sheets else listing
    if select == "list-separator":
        return listing.corrected(listing.choices._replace(separator=value, columns=None))
    first, second = listing.rows.columns if listing.rows else (0, 1)
    columns = (int(value) - 1, second) if select == "list-first" else (first, int(value) - 1)
    return listing.corrected(listing.choices._replace(columns=columns))


def _draw_rows(table: Element, reading: Reading | None) -> None:
    pairs, unused = (reading.pairs[:SHOWN], reading.unused[:SHOWN]) if reading else ([], [])
    table.hidden = not pairs
    table.tBodies[0].replaceChildren()
    for pair, others in zip(pairs, unused, strict=True):
        row = table.tBodies[0].insertRow()
        row.append(*(create("td", textContent=text, dir="auto") for text in pair))
        if any(unused):
            rest = " · ".join(map(short, others))
            row.append(create("td", textContent=rest, dir="auto", className="unused"))


def _marks(reading: Reading) -> list[str]:
    """Return the usual separators, and any other that suits this list."""
    marks = [*lists.SEPARATORS, reading.guessed, reading.rival or "", reading.separator]
    plain = reading.separator.removeprefix(separators.WRAPPED)
    if reading.notes.keys() & {"lone", "unclear"} and plain not in ("", separators.LINES):
        marks.append(separators.WRAPPED + plain)
    return [*marks, plain]
