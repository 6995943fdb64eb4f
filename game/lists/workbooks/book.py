"""Turns each sheet of a workbook into a list with tabs, as if its cells had been pasted."""

import io
import zipfile

from game.cards.refusal import Refusal
from game.lists.files import OLD_OFFICE, Sheets, Unread
from game.lists.workbooks import ods, xlsx
from game.lists.workbooks.grid import MAX_SHEETS
from game.lists.workbooks.parts import DAMAGE, Parts, Pause


async def read(data: bytes, in_english: bool, pause: Pause) -> Sheets:
    """Return the sheets that show anything, by name. `in_english` allows English names in dates."""
    if data.startswith(OLD_OFFICE):
        is_locked = "EncryptedPackage".encode("utf-16-le") in data
        raise Refusal("password" if is_locked else "spreadsheet")
    try:
        parts = Parts(zipfile.ZipFile(io.BytesIO(data)), pause)
        async for _ in parts.elements("META-INF/manifest.xml", "encryption-data"):
            raise Refusal("password")
        grids = await (ods.read(parts) if "content.xml" in parts else xlsx.read(parts, in_english))
    except DAMAGE:
        raise Refusal("workbook-damaged") from None
    if len(grids) > MAX_SHEETS:
        raise Refusal("too-many-sheets", limit=MAX_SHEETS)
    if not (shown := [grid for grid in grids if not grid.is_hidden]):
        raise Refusal("document" if "word/document.xml" in parts else "not-text")
    used = [grid for grid in shown if grid.rows or grid.unread or grid.refusal] or shown[:1]
    if shown != grids:
        for grid in used:
            grid.unread[Unread.HIDDEN_SHEET] = []
    return {grid.name: grid.as_sheet() for grid in used}
