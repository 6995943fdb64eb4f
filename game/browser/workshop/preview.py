"""Shows how a list was read: its first pairs, and the menus for reading it in another way."""

from pyscript import window

from game.browser.dom import Element, create, root
from game.cards.lettering import direction
from game.lists.codepages import CODE_PAGES
from game.lists.listing import Listing
from game.lists.reader import Reading
from game.lists.separators import LINES, NONE, Separator
from game.text import lists
from game.text.catalogue import _
from game.text.refusals import short

PAIRS_SHOWN = 8


def draw(dialog: Element, listing: Listing, languages: list[str]) -> None:
    reading, file = listing.rows, listing.file
    _draw_rows(dialog.querySelector("#list-preview"), reading, languages)
    menus: dict[str, tuple[dict[str, str], str]] = {  # Each has its choices, and the chosen one.
        "list-sheet": ({name: name for name in listing.sheets}, listing.sheet)
    }
    if file:
        menus["list-encoding"] = CODE_PAGES, file.encoding
    if reading:
        marks = {value: lists.separator(each) for value, each in _separators(reading).items()}
        menus["list-separator"] = marks, _value(reading.separator)
        columns = {str(i + 1): lists.column(i, sample) for i, sample in reading.samples.items()}
        for name, column in zip(("list-first", "list-second"), reading.columns, strict=True):
            menus[name] = columns if len(columns) > 2 else {}, str(column + 1)
        menus["list-readings"] = _readings(reading), " ".join(map(str, reading.readings or ()))
    for select in dialog.querySelectorAll("#list-choices select"):
        choices, chosen = menus.get(select.id, ({}, ""))
        select.replaceChildren(*(window.Option.new(text, value) for value, text in choices.items()))
        select.value, select.parentElement.hidden = chosen, not choices
    field, separator = dialog.querySelector("#list-sign"), reading.separator if reading else NONE
    field.parentElement.hidden = not reading
    if _typed(field.value) != separator.unwrapped:
        field.value = separator.sign if separator.kind == "typed" else ""


def corrected(listing: Listing, select: str, value: str) -> Listing:
    """Return the listing after the player has chosen `value` in the control with this id."""
    if select == "list-encoding":
        return listing.in_encoding(value) if listing.file else listing
    if select in ("list-separator", "list-sign"):
        offered = _separators(listing.rows) if listing.rows else {}
        separator = _typed(value) if select == "list-sign" else offered.get(value)
        return listing.corrected(separator=separator, columns=None)
    if select == "list-readings":
        return listing.corrected(readings=tuple(map(int, value.split())) or None)
    first, second = listing.rows.columns if listing.rows else (0, 1)
    columns = (int(value) - 1, second) if select == "list-first" else (first, int(value) - 1)
    return listing.corrected(columns=columns)


def _readings(reading: Reading) -> dict[str, str]:
    """Return each way to add an unused column to a card as a note, with a sample of the result."""
    samples = reading.samples
    # A card in Chinese or Japanese sorts last, and is the likeliest to need a reading.
    cards = sorted(samples.keys() & {*reading.columns}, key=samples.__getitem__, reverse=True)
    ways = {
        f"{column} {card}": f"{short(samples[card])} [{short(samples[column])}]"
        for column in sorted(samples.keys() - {*cards})
        for card in cards
    }
    return {"": _("No readings")} | ways if ways else {}


def _typed(sign: str) -> Separator | None:
    """Return the separator that the player has typed. A comma or a space has its usual rules."""
    if Separator(sign).is_delimiter or sign == " ":
        return Separator(sign)
    return Separator(sign, "typed") if sign else None


def _draw_rows(table: Element, reading: Reading | None, languages: list[str]) -> None:
    pairs, unused = (
        (reading.pairs[:PAIRS_SHOWN], reading.unused[:PAIRS_SHOWN]) if reading else ([], [])
    )
    table.hidden = not pairs
    table.tBodies[0].replaceChildren()
    for pair, others in zip(pairs, unused, strict=True):
        row = table.tBodies[0].insertRow()
        for text, tag in zip(pair, languages, strict=True):
            row.append(create("td", textContent=text, dir=direction(text, tag, root.lang)))
        if any(unused):
            rest = " · ".join(map(short, others))
            row.append(create("td", textContent=rest, dir="auto", className="unused"))


def _separators(reading: Reading) -> dict[str, Separator]:
    """Return the usual separators and any other that suits this list, by their menu values."""
    guess, plain = reading.guess, reading.separator.unwrapped
    offered = [*lists.SEPARATORS, guess.separator, guess.rival or NONE, reading.separator]
    if reading.notes.keys() & {"lone", "unclear", "typed"} and plain not in (NONE, LINES):
        offered.append(plain._replace(wraps=True))
    return {_value(each): each for each in (*offered, plain)}


def _value(separator: Separator) -> str:
    sign, kind, wraps = separator
    return " ".join(filter(None, ["wrapped" * wraps, kind * (kind != "usual"), sign]))
