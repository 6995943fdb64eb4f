"""Shows how a list was read: its first pairs, and the choices that could be made otherwise."""

from pyscript import window

from game.browser.dom import Element, create, root
from game.cards.lettering import direction
from game.lists import separators
from game.lists.codepages import CODE_PAGES
from game.lists.listing import Listing
from game.lists.reader import Reading
from game.text import lists
from game.text.catalogue import _
from game.text.refusals import short

SHOWN = 8  # The preview has at most so many pairs.


def draw(dialog: Element, listing: Listing, languages: list[str]) -> None:
    reading, file = listing.rows, listing.file
    _draw_rows(dialog.querySelector("#list-preview"), reading, languages)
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
        menus["list-readings"] = _readings(reading), " ".join(map(str, reading.readings or ()))
    for select in dialog.querySelectorAll("#list-choices select"):
        choices, chosen = menus.get(select.id, ({}, ""))
        select.replaceChildren(*(window.Option.new(text, value) for value, text in choices.items()))
        select.value, select.parentElement.hidden = chosen, not choices
    field, separator = dialog.querySelector("#list-sign"), reading.separator if reading else ""
    field.parentElement.hidden = not reading
    if _typed(field.value) != separator.removeprefix(separators.WRAPPED):
        field.value = separator.partition(separators.TYPED)[2]


def corrected(listing: Listing, select: str, value: str) -> Listing:
    """Return the listing after a choice in the control with that id."""
    if select == "list-encoding":
        return listing.in_encoding(value) if listing.file else listing
    if select in ("list-separator", "list-sign"):
        separator = _typed(value) if select == "list-sign" else value
        return listing.corrected(separator=separator, columns=None)
    if select == "list-readings":
        return listing.corrected(readings=tuple(map(int, value.split())) or None)
    first, second = listing.rows.columns if listing.rows else (0, 1)
    columns = (int(value) - 1, second) if select == "list-first" else (first, int(value) - 1)
    return listing.corrected(columns=columns)


def _readings(reading: Reading) -> dict[str, str]:
    """Return each way to put an unused column on one of the cards, as that card would then read."""
    samples = reading.samples
    # A card in Chinese or Japanese sorts last, and is the likeliest to need a reading.
    cards = sorted(samples.keys() & {*reading.columns}, key=samples.__getitem__, reverse=True)
    ways = {
        f"{column} {card}": f"{short(samples[card])} [{short(samples[column])}]"
        for column in sorted(samples.keys() - {*cards})
        for card in cards
    }
    return {"": _("No readings")} | ways if ways else {}


def _typed(sign: str) -> str | None:
    """Return the separator that the player has typed. A typed comma heeds quotation marks too."""
    if separators.is_delimiter(sign) or sign == " ":
        return sign
    return separators.TYPED + sign if sign else None


def _draw_rows(table: Element, reading: Reading | None, languages: list[str]) -> None:
    pairs, unused = (reading.pairs[:SHOWN], reading.unused[:SHOWN]) if reading else ([], [])
    table.hidden = not pairs
    table.tBodies[0].replaceChildren()
    for pair, others in zip(pairs, unused, strict=True):
        row = table.tBodies[0].insertRow()
        for text, tag in zip(pair, languages, strict=True):
            row.append(create("td", textContent=text, dir=direction(text, tag, root.lang)))
        if any(unused):
            rest = " · ".join(map(short, others))
            row.append(create("td", textContent=rest, dir="auto", className="unused"))


def _marks(reading: Reading) -> list[str]:
    """Return the usual separators, and any other that suits this list."""
    marks = [
        *lists.SEPARATORS,
        reading.guess.separator,
        reading.guess.rival or "",
        reading.separator,
    ]
    plain = reading.separator.removeprefix(separators.WRAPPED)
    if reading.notes.keys() & {"lone", "unclear", "typed"} and plain not in ("", separators.LINES):
        marks.append(separators.WRAPPED + plain)
    return [*marks, plain]
