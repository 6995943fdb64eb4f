"""Reads the cells of an .xlsx file."""

import posixpath
import re
from collections.abc import Callable
from functools import partial, reduce
from xml.etree.ElementTree import Element

from game.cards.refusal import Refusal
from game.lists.files import Unread
from game.lists.raising import placed
from game.lists.workbooks import formats
from game.lists.workbooks.grid import MAX_CELL, MAX_SHEETS, Grid, Value
from game.lists.workbooks.parts import DAMAGE, Parts

# A cell with no "r" gets its position from the cell before it, so that cell must not be removed.
_EMPTY_CELL = rb'<c r="[^<>]*+(?:(?<=/)>|></c>)(?!<c(?! r=))'
_EMPTY_ROW = rb'<row r="[^<>]*+(?:(?<=/)>|>(?:%s)*+</row>)' % _EMPTY_CELL
_squeezed = partial(re.compile(rb"(?:%s|%s)++" % (_EMPTY_ROW, _EMPTY_CELL)).sub, b"")
_PLAIN_RUN = re.compile(rb'</t></si><si><t(?: xml:space="preserve")?>')
_JOINT = "\ufdd0"  # Unicode promises that this is never a character.
_YES, _STYLES = ("1", "true"), ("numFmts", "fonts", "cellXfs")


async def read(parts: Parts, in_english: bool) -> list[Grid]:
    path = (await _links(parts, "")).get("officeDocument", "")
    links, book = await _links(parts, path), Element("book")
    book.extend([each async for each in parts.elements(path, "sheets", "workbookPr", "calcPr")])
    book.extend([each async for each in parts.elements(links.get("styles", ""), *_STYLES)])
    strings = await _strings(parts, links.get("sharedStrings", ""))
    flags = {name for each in book for name, value in each.items() if value in _YES}
    codes = {each.get("numFmtId"): each.get("formatCode") for each in book.iter("numFmt")}
    fonts = {str(index): _position(font) for index, font in enumerate(book.iter("font"))}
    looks = {str(index): xf.attrib for index, xf in enumerate(book.iter("xf"))}
    show = partial(formats.shown, in_english=in_english, from_1904="date1904" in flags)

    def value_of(cell: Element) -> Value:
        kind, value, formula = cell.get("t", "n"), cell.findtext("v"), cell.findtext("f")
        if cell.get("vm") or re.search(r"\b(IMAGE|DISPIMG)\(", formula or ""):
            return Unread.PICTURE
        # Some programs save 0 as every result, and expect a new calculation when the file opens.
        unsaved = None, "" if kind != "str" else None, "0" if "fullCalcOnLoad" in flags else None
        if formula is not None and value in unsaved:
            return Unread.FORMULA
        look = {"numFmtId": "0", "fontId": ""} | looks.get(cell.get("s", "0"), {})
        shared = [strings[int(value)]] if kind == "s" and value else []
        for start, rest in shared or map(_text, cell.findall("is")):
            value = placed(start, fonts.get(look["fontId"], "") if rest else "") + rest
            value = re.sub("_x00[01][0-9A-F]_", " ", value[:MAX_CELL])  # Excel's line break
        if not value or kind == "e" or (kind == "n" and value[0] in "#N"):
            return Unread.ERROR if value else ""
        if kind in "bd":
            return {"0": "FALSE", "1": "TRUE"}.get(value, value.partition("T00:00:00")[0])
        code = codes.get(look["numFmtId"], formats.BUILT_IN.get(look["numFmtId"]))
        text = show(float(value) if kind == "n" else value, code)
        return Unread.FORMAT if text is None else text or Unread.HIDDEN

    grids = []
    for sheet in book.findall("sheets/sheet")[: MAX_SHEETS + 1]:
        grids.append(grid := Grid(sheet.attrib["name"], sheet.get("state", "visible") != "visible"))
        link, spent = "".join(v for name, v in sheet.items() if name.endswith(":id")), parts.spent
        try:
            if links[link] not in parts:
                raise Refusal("workbook-damaged")
            if not grid.is_hidden:
                await _fill(grid, parts, links[link], value_of)
        except (Refusal, *DAMAGE) as fault:
            grid.refusal = fault if isinstance(fault, Refusal) else Refusal("workbook-damaged")
        # The other sheets keep their share of the limit.
        parts.spent = spent if grid.refusal else parts.spent
    return grids


async def _strings(parts: Parts, path: str) -> list[tuple[str, str]]:
    """Return the texts that the sheets share. There may be a million, so plain ones are batched."""
    strings, spent = [], parts.spent
    async for item in parts.elements(path, "si", squeeze=partial(_PLAIN_RUN.sub, _JOINT.encode())):
        for text in item.findall("t")[:1]:
            *plain, text.text = (text.text or "").split(_JOINT)
            strings += [(each, "") for each in plain]
        strings.append(_text(item))
    parts.spent = spent
    return strings


async def _fill(grid: Grid, parts: Parts, path: str, value: Callable[[Element], Value]) -> None:
    row = 0
    async for each in parts.elements(path, "col", "row", squeeze=_squeezed):
        hidden = each.get("hidden") in _YES or "0" in (each.get("width"), each.get("ht"))
        if each.tag == "col" and hidden:
            grid.hide(int(each.attrib["min"]), int(each.attrib["max"]) + 1)
        row, column = int(each.get("r", row + (each.tag == "row"))), 0
        for cell in each.findall("c"):
            letters = cell.get("r", "").rstrip("0123456789")[:3]
            column = reduce(lambda n, letter: 26 * n + ord(letter) - 64, letters, 0) or column + 1
            grid.put(row, column, value(cell), hidden)
        if grid.refusal:
            return
    drawing = (await _links(parts, path)).get("drawing", "")
    async for anchor in parts.elements(drawing, "oneCellAnchor", "twoCellAnchor"):
        if anchor.find(".//pic") is not None:
            row, column = (int(anchor.findtext(f"from/{way}", "")) + 1 for way in ("row", "col"))
            grid.put(row, column, Unread.PICTURE)


async def _links(parts: Parts, path: str) -> dict[str, str]:
    """Return the paths of the parts that a part refers to, both by id and by kind."""
    folder, name = posixpath.split(path)
    return {
        key.rpartition("/")[2]: posixpath.normpath(posixpath.join(folder, link.attrib["Target"]))
        async for link in parts.elements(f"{folder}/_rels/{name}.rels", "Relationship")
        for key in (link.attrib["Id"], link.attrib["Type"])
    }


def _text(item: Element) -> tuple[str, str]:
    """Return a text in two parts: the start in its cell's font, and the rest in its own fonts."""
    texts = ["", ""]
    for run in item, *item.findall("r"):
        text = run.findtext("t", "")[:MAX_CELL]
        has_font = bool(texts[1] or run.findall("rPr"))
        texts[has_font] = texts[has_font][:MAX_CELL] + placed(text, _position(run, "rPr/"))
    return texts[0], texts[1]


def _position(font: Element, path: str = "") -> str:
    return "".join(each.get("val", "") for each in font.findall(f"{path}vertAlign"))
