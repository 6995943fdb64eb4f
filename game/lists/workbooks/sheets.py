"""Turns each sheet of a workbook into a list with tabs, as if its cells had been pasted."""

import io
import re
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from xml.parsers.expat import ExpatError

from game.cards import zips
from game.cards.card import tidy
from game.cards.deck import MAX_TEXT_BYTES
from game.cards.refusal import Refusal
from game.lists import lines
from game.lists.rows import for_tabs
from game.lists.workbooks import ods, xlsx
from game.lists.workbooks.parts import Cells, Parts

MAX_SHEETS = 100
_MAX_TEXT = 4 * MAX_TEXT_BYTES  # This limits the text of all sheets together.


def read(data: bytes) -> dict[str, str | Refusal]:
    """Return the text of each sheet that has any, or why it could not be read, by its name."""
    sheets: dict[str, str | Refusal] = {}
    with _damage_refused(), zipfile.ZipFile(io.BytesIO(data)) as archive:
        for name, cells in [*_readers(Parts(archive)).items()][:MAX_SHEETS]:
            try:
                with _damage_refused():
                    room = _MAX_TEXT - sum(len(str(text)) for text in sheets.values())
                    sheets[name] = _text(cells(), min(room, MAX_TEXT_BYTES))
            except Refusal as refusal:
                sheets[name] = refusal
    return {name: text for name, text in sheets.items() if text}


def _readers(parts: Parts) -> dict[str, Callable[[], Cells]]:
    if "content.xml" in parts:
        return {name: cells.copy for name, cells in ods.sheets(parts).items()}
    if "word/document.xml" in parts:
        raise Refusal("document")
    if not ("[Content_Types].xml" in parts and (found := xlsx.sheets(parts))):
        raise Refusal("not-text")
    return found


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    # xlsx2csv takes a file's structure on trust, and fails in many ways where that is broken.
    except (*zips.DAMAGE, ExpatError, LookupError, AttributeError, TypeError):
        raise Refusal("workbook-damaged") from None


def _text(cells: Cells, room: int) -> str:
    """Return the cells without the empty columns, and with only a few empty rows in a run."""
    if sum(len(text) for row in cells.values() for text in row.values()) > room:
        raise Refusal("list-too-big")
    used = sorted({index for row in cells.values() for index, text in row.items() if text.strip()})
    used, last = used[: lines.MAX_COLUMNS], 0
    rows: list[str] = []
    for number, row in sorted(cells.items()):
        if any(row.values()) and len(rows) <= lines.MAX_LINES:
            texts = (for_tabs(tidy(_unescaped(row[i]))) if i in row else "" for i in used)
            rows.append("\n" * min(number - last - 1, 2) + "\t".join(texts))
            last = number
    return lines.trimmed(lines.checked("\n".join(rows))).rstrip("\n") if used else ""


def _unescaped(text: str) -> str:
    """Return a text without the codes, such as `_x000D_`, that Excel writes for line breaks."""
    return re.sub("_x00[01][0-9A-F]_", " ", text) if "_x00" in text else text
