"""Shows how a list was read: its first pairs, and the choices that could be made otherwise."""

from pyscript import web

from game.browser.dom import by_id
from game.lists import separators
from game.lists.box import Box
from game.lists.codepages import CODE_PAGES, RARE
from game.lists.reader import Reading
from game.text import lists
from game.text.refusals import short

SHOWN = 8  # The preview has at most so many pairs.


def draw(box: Box) -> None:
    reading, encoding = box.rows, box.file.encoding if box.file else None
    _draw_rows(reading.pairs[:SHOWN] if reading else [], reading.unused[:SHOWN] if reading else [])
    _offer("list-encoding", CODE_PAGES | RARE | {"utf-8": "UTF-8"} if encoding else {}, encoding)
    _offer("list-sheet", {name: name for name in box.sheets}, box.sheet)
    if not reading:
        for select in "list-separator", "list-first", "list-second":
            _offer(select, {}, None)
        return
    _offer("list-separator", {m: lists.separator(m) for m in _marks(reading)}, reading.separator)
    columns = {str(i + 1): lists.column(i, sample) for i, sample in reading.samples.items()}
    for select, column in zip(("list-first", "list-second"), reading.columns, strict=True):
        _offer(select, columns if len(columns) > 2 else {}, str(column + 1))


def corrected(box: Box, select: str, value: str) -> Box:
    """Return the box after a choice in the select with that id."""
    if select == "list-encoding":
        return box.recoded(value) if box.file else box
    if select == "list-sheet":
        return box.with_sheet(box.sheets, value) if value in box.sheets else box
    if select == "list-separator":
        return box.corrected(box.choices._replace(separator=value, columns=None))
    first, second = box.rows.columns if box.rows else (0, 1)
    columns = (int(value) - 1, second) if select == "list-first" else (first, int(value) - 1)
    return box.corrected(box.choices._replace(columns=columns))


def _draw_rows(pairs: list[tuple[str, str]], unused: list[list[str]]) -> None:
    by_id("list-preview").hidden = not pairs
    body = web.page["list-rows"]
    body.replaceChildren()
    for pair, others in zip(pairs, unused, strict=True):
        # The text is never passed as a child, as pyscript.web would take it for HTML.
        cells = [web.td(textContent=text, dir="auto") for text in pair]
        if any(unused):
            rest = " · ".join(map(short, others))
            cells.append(web.td(textContent=rest, dir="auto", classes="unused"))
        body.append(web.tr(*cells))


def _marks(reading: Reading) -> list[str]:
    """Return the usual separators, and any other that suits this list."""
    marks = [*lists.SEPARATORS, reading.guessed, reading.rival or "", reading.separator]
    plain = reading.separator.removeprefix(separators.WRAPPED)
    if reading.notes.keys() & {"lone", "unclear"} and plain not in ("", separators.LINES):
        marks.append(separators.WRAPPED + plain)
    return [*marks, plain]


def _offer(name: str, choices: dict[str, str], chosen: str | None) -> None:
    """Fill a select with choices, or hide it if there are none."""
    select = web.page[name]
    by_id(name).parentElement.hidden = not choices
    select.replaceChildren()
    select.append(*(web.option(textContent=text, value=value) for value, text in choices.items()))
    by_id(name).value = chosen
