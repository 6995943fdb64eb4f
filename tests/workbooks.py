"""Makes workbooks, sound and unsound."""

import io
import zipfile

from openpyxl import Workbook

SHEET = "xl/worksheets/sheet1.xml"
ROWS = [("dog", "perro"), ("cat", "gato"), ("owl", "búho")]


def xlsx(sheets, change=lambda book: None):
    """A cell is a value, or a value and its number format."""
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row, 1):
                value, code = cell if isinstance(cell, tuple) else (cell, None)
                made = sheet.cell(number, column, value)
                made.number_format = code or made.number_format
    change(book)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def zipped(parts):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def altered(part, old, new, data=None):
    with zipfile.ZipFile(io.BytesIO(data or xlsx({"Words": ROWS}))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new, 1)})
