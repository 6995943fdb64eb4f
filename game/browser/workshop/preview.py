"""Shows how a list was read: its first pairs, and the choices that could be made otherwise."""

from pyscript import web

from game.browser.dom import Element, by_id
from game.cards.lists import separators
from game.cards.lists.box import Box
from game.cards.lists.codepages import CODE_PAGES, RARE
from game.cards.lists.reader import Choices
from game.text import making

SHOWN = 8  # The preview has at most so many pairs.


def draw(box: Box) -> None:
    reading, encoding = box.rows, box.file.encoding if box.file else None
    pairs = reading.pairs[:SHOWN] if reading else []
    by_id("list-preview").hidden = not pairs
    # The text is never passed as a child, as pyscript.web would take it for HTML.
    body = web.page["list-rows"]
    body.replaceChildren()
    body.append(
        *(web.tr(*(web.td(textContent=text, dir="auto") for text in pair)) for pair in pairs)
    )

    _offer("list-encoding", CODE_PAGES | RARE | {"utf-8": "UTF-8"} if encoding else {}, encoding)
    if not reading:
        for select in "list-separator", "list-first", "list-second":
            _offer(select, {}, None)
        return
    known = (*making.SEPARATORS, reading.separator, reading.rival)
    marks = {mark: making.separator(mark) for mark in separators.ALL if mark in known}
    _offer("list-separator", marks, reading.separator)
    columns = {str(i + 1): making.column(i, sample) for i, sample in reading.samples.items()}
    for select, column in zip(("list-first", "list-second"), reading.columns, strict=True):
        _offer(select, columns if len(columns) > 2 else {}, str(column + 1))


def corrected(box: Box, select: Element) -> Box:
    """Return the box after a choice in one of these selects."""
    if select.id == "list-encoding":
        return box.recoded(select.value) if box.file else box
    if select.id == "list-separator":
        return box.corrected(Choices(select.value))
    columns = int(by_id("list-first").value) - 1, int(by_id("list-second").value) - 1
    return box.corrected(box.choices._replace(columns=columns))


def _offer(name: str, choices: dict[str, str], chosen: str | None) -> None:
    """Fill a select with choices, or hide it if there are none."""
    select = web.page[name]
    by_id(name).parentElement.hidden = not choices
    select.replaceChildren()
    select.append(*(web.option(textContent=text, value=value) for value, text in choices.items()))
    by_id(name).value = chosen
