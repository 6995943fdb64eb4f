"""Workbooks, and the advice for files that are no word list."""

import asyncio
import io
import re
import subprocess
import sys
import zipfile
from datetime import date, datetime, time
from itertools import count
from pathlib import Path
from random import Random

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image
from openpyxl.styles import Font
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from PIL.Image import new

from game.cards import deckfile
from game.cards.deck import of_texts
from game.cards.refusal import Refusal
from game.lists import files
from game.lists.files import Unread
from game.lists.listing import first_sheet, of_sheet
from game.lists.reader import read
from game.lists.workbooks import book
from game.text import lists
from tests.workbooks import ROWS, SHEET, altered, xlsx, zipped

SAVED = Path(__file__).with_name("workbooks")


def sheets_of(data, in_english=True):
    return asyncio.run(book.read(data, in_english, lambda done: asyncio.sleep(0)))


def opened(data):
    return of_sheet(sheets := sheets_of(data), first_sheet(sheets))


def cell_b1(cell, in_english=True, change=lambda sheet: None):
    """Return the text of a cell, or the reason for which it is named as left out."""
    data = xlsx({"A": [("it", cell)]}, lambda book: change(book.active))
    text, unread = sheets_of(data, in_english)["A"]
    assert [*unread.values()] == ([] if "\t" in text else [["B1"]])
    return text.partition("\t")[2] or next(iter(unread))


def rich(*runs):
    fonts = {"^": InlineFont(vertAlign="superscript"), "_": InlineFont(vertAlign="subscript")}
    return CellRichText([TextBlock(fonts[r[0]], r[1:]) if r[0] in fonts else r for r in runs])


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        (42.0, "42"),
        (0.1 + 0.2, "0.3"),
        (-0.00001, "-0.00001"),
        (9780306406157, "9780306406157"),
        (True, "TRUE"),
        ("007", "007"),
        ('"Hi"\tthere,\n_x000D_you', '"Hi" there, you'),
        ((2.5, "0"), "3"),
        ((7, "000"), "007"),
        ((2.5, "0.00"), "2.50"),
        ((1234567, "#,##0"), "1,234,567"),
        ((-5, "#,##0;(#,##0)"), "(5)"),
        ((0.125, "0.0%"), "12.5%"),
        ((-3.5, '"$"#,##0.00'), "-$3.50"),
        ((3.5, "#,##0.00\\ [$€-407]"), "3.50 €"),
        ((100, '0" °C"'), "100 °C"),
        ((0.75, "# ?/?"), "3/4"),
        ((1.5, "# ??/??"), "1 1/2"),
        ((6.02e23, "0.00E+00"), "6.02E+23"),
        ((12, "@"), "12"),
        ((date(1969, 7, 20), "mm-dd-yy"), "1969-07-20"),
        ((date(1990, 10, 3), "dd.mm.yyyy"), "03.10.1990"),
        ((date(1990, 10, 3), "[$-F800]dddd\\,\\ mmmm\\ d;@"), "Wednesday, October 3"),
        ((date(1990, 10, 3), 'yyyy"年"m"月"d"日"'), "1990年10月3日"),
        ((time(9, 5), "h:mm"), "9:05"),
        ((time(15, 30), "h:mm AM/PM"), "3:30 PM"),
        (datetime(2001, 2, 3, 4, 5, 6), "2001-02-03 4:05:06"),
        ((0.5, ".00"), ".50"),
        ((0.75, "#\\ ?/?"), "3/4"),
        ((0, '0;-0;"nil"'), "nil"),
        ((0, '_("$"* #,##0.00_);_("$"* (#,##0.00);_("$"* "-"??_);_(@_)'), "$-"),
        ((-2, "0;[Red]-0"), "-2"),
        (("Hund", '"der "@'), "der Hund"),
        (("Hund", "[$-407]dddd"), "Hund"),
        ((45355, "[$-809]dddd"), "Monday"),
        ((45355, "[$-407]dd.mm.yy"), "04.03.24"),
        ((1.0625, "[h]:mm"), "25:30"),
        ((0.4, 'h" h "\\ mm'), "9 h 36"),
        (rich("10", "^-3"), "10⁻³"),
        (rich("C", "_6", "H", "_12", "O", "_6"), "C₆H₁₂O₆"),
        (rich("x", "^n+1"), "xⁿ⁺¹"),
        (rich("4", "^0.5"), "4^(0.5)"),
        (rich("1", "^st", " place"), "1st place"),
    ],
)
def test_a_cell_reads_as_it_is_shown(cell, shown):
    assert opened(xlsx({"Words": [*ROWS, ("it", cell)]})).reading.pairs == [*ROWS, ("it", shown)]


@pytest.mark.parametrize(
    "code",
    [
        *("aaaa", "NNNN", "TTTT", "[mm]:ss", "[s]", "mm:ss.0", "mmmmm", "ggge", "h A/P"),
        *("[$-407]dddd", "[$-de-DE]d mmm", "[$-1070000]d/m/yy", "[DBNum1]0", "[>9]0;0.0"),
        *("000-00-000", "0.0,", "##0.0E+0", "dd.mm.yyyy"),
    ],
)
def test_a_format_that_is_not_understood_is_named_and_gives_no_text(code):
    assert cell_b1((1e20 if code == "dd.mm.yyyy" else 45355.64583, code)) == Unread.FORMAT


def test_a_name_in_the_machines_own_language_is_given_only_in_an_english_browser():
    for code in "dddd", "[$-F800]dddd":
        assert [cell_b1((45355, code), each) for each in (True, False)] == ["Monday", Unread.FORMAT]
    assert cell_b1((45355, "[$-409]dddd"), in_english=False) == "Monday"


@pytest.mark.parametrize(
    ("cell", "why"),
    [
        ("#N/A", Unread.ERROR),
        (("#VALUE!", "0.00%"), Unread.ERROR),
        ("=6*7", Unread.FORMULA),
        ('=_xlfn.IMAGE("a.png")', Unread.PICTURE),
        ((5, ";;;"), Unread.HIDDEN),
        (("answer", ";;;"), Unread.HIDDEN),
    ],
)
def test_a_cell_that_shows_no_text_is_named(cell, why):
    assert cell_b1(cell) == why


def test_cells_as_other_programs_write_them():
    def unread(cell):
        data = xlsx({"A": [("it", 1)]})
        return [*sheets_of(altered(SHEET, b't="n"><v>1</v>', cell, data))["A"].unread]

    assert unread(b't="e" vm="1"><v>#VALUE!</v>') == [Unread.PICTURE]
    assert unread(b"><f>6*7</f><v>0</v>") == [Unread.FORMULA]
    assert unread(b"><f>6*7</f><v>42</v>") == unread(b't="str"><f>""</f><v></v>') == []
    new("RGB", (1, 1)).save(png := io.BytesIO(), "PNG")
    assert cell_b1(None, change=lambda sheet: sheet.add_image(Image(png), "B1")) == Unread.PICTURE

    def raise_cell(sheet):  # Excel gives a text's first run the font of its cell.
        sheet["B1"].font = Font(vertAlign="superscript")

    assert cell_b1(CellRichText("14", TextBlock(InlineFont(), "C")), change=raise_cell) == "¹⁴C"


@pytest.mark.parametrize("name", ["lesson.xlsx", "lesson.ods"])
def test_a_workbook_gives_what_its_writer_sees_and_names_the_rest(name):
    listing, is_ods = opened((SAVED / name).read_bytes()), name.endswith("ods")
    assert [*listing.sheets] == ["Lesson"]
    assert {first: second for first, second in listing.reading.pairs if first != second} == {
        "dog": "perro",
        "2³": "8",
        "¹⁴C": "carbon",
        "H₂O": "water",
        "three quarters": "3/4",
        "6 × 7": "42",
    } | ({"day": "Montag", "match": "90:00"} if is_ods else {})
    said = " ".join(lists.status(listing))
    assert "Hidden sheets were left out. Hidden rows, columns or cells were left out." in said
    assert "an error: C27, C28. Pictures were not read: C29." in said
    assert ("number format: C30, C31." in said) != is_ods


@pytest.mark.parametrize("name", ["password.xlsx", "password.ods"])
def test_a_file_with_a_password_is_called_that(name):
    data = (SAVED / name).read_bytes()
    assert files.kind(name, data, len(data)) == "workbook"
    with pytest.raises(Refusal, match="password"):
        opened(data)


def test_dates_from_an_old_mac():
    data = xlsx(
        {"A": [("x", date(2000, 1, 2))]}, lambda book: setattr(book, "epoch", CALENDAR_MAC_1904)
    )
    assert opened(data).text == "x\t2000-01-02"


@pytest.mark.parametrize("name", ["week.xlsx", "week.ods"])
def test_a_workbook_that_libreoffice_saved(name):
    listing = opened((SAVED / name).read_bytes())
    assert ([*listing.sheets], listing.sheet, listing.deck.languages) == (
        ["Cover", "Words", "Sums"],
        "Words",
        ("en", "es"),
    )
    assert listing.reading.pairs == [*ROWS, ("a b", "a b")]
    sums = [("6 × 7", "42"), ("a half", "50%"), ("unity", "03.10.1990")]
    assert of_sheet(listing.sheets, "Sums").reading.pairs == sums


def test_the_first_sheet_with_pairs_is_used_and_another_can_be_chosen():
    book = {"Hidden": ROWS, "Empty": [], "Notes": [["a"], ["b"], ["c"]], "Words": ROWS, "B": ROWS}
    listing = opened(xlsx(book, lambda book: setattr(book["Hidden"], "sheet_state", "hidden")))
    assert ([*listing.sheets], listing.sheet) == (["Notes", "Words", "B"], "Words")
    assert of_sheet(listing.sheets, "Notes").text == "a\nb\nc"
    with pytest.raises(Refusal, match="no-pairs"):
        opened(xlsx({"Empty": []}))


def test_a_far_off_cell_is_a_lone_card():
    data = xlsx({"A": ROWS}, lambda book: book["A"].cell(1_048_576, 16_384, "stray"))
    assert opened(data).reading.pairs == [*ROWS, ("stray", "stray")]


@pytest.mark.parametrize("rows", [5001, 10_001])
def test_a_sheet_past_a_limit_is_refused_and_no_other_takes_its_place(rows):
    sheets = sheets_of(xlsx({"Big": [(n, -n) for n in range(rows)], "Small": ROWS}))
    assert first_sheet(sheets) == "Big"
    with pytest.raises(Refusal, match=r"too-many-pairs.*5000"):
        of_sheet(sheets, "Big")
    assert of_sheet(sheets, "Small").reading.pairs == ROWS


def ods(sheets):
    def table(name, rows):
        cells = (
            "".join(f"<table:table-cell><text:p>{c}</text:p></table:table-cell>" for c in row)
            for row in rows
        )
        body = "".join(f"<table:table-row>{each}</table:table-row>" for each in cells)
        group = f"<table:table-row-group>{body}</table:table-row-group>"
        return f'<table:table table:name="{name}">{group}</table:table>'

    return zipped({"content.xml": f"<all>{''.join(table(*each) for each in sheets.items())}</all>"})


def shared_xlsx(sheets):
    """Excel keeps the texts of every sheet in one list."""
    texts = [cell for rows in sheets.values() for row in rows for cell in row]
    with zipfile.ZipFile(io.BytesIO(xlsx(dict.fromkeys(sheets, ROWS)))) as archive:
        parts, numbers = {name: archive.read(name) for name in archive.namelist()}, count()
    links = "xl/_rels/workbook.xml.rels"
    parts[links] = re.sub(
        rb'theme" Target="[^"]+', b'sharedStrings" Target="texts.xml', parts[links]
    )
    parts["xl/texts.xml"] = "<sst>" + "".join(f"<si><t>{t}</t></si>" for t in texts) + "</sst>"
    for number, rows in enumerate(sheets.values(), 1):
        cells = ("".join(f'<c t="s"><v>{next(numbers)}</v></c>' for _ in row) for row in rows)
        parts[SHEET.replace("1", str(number))] = (
            f"<all><row>{'</row><row>'.join(cells)}</row></all>"
        )
    return zipped(parts)


@pytest.mark.parametrize("kind", [ods, shared_xlsx])
@pytest.mark.parametrize(("height", "width"), [(100_000, 3), (6000, 50)])
def test_a_huge_sheet_is_named_and_costs_no_other(kind, height, width):
    huge = [[f"{row}w" if width == 3 else "w"] * width for row in range(height)]
    sheets = sheets_of(kind({"Before": ROWS, "Huge": huge, "After": ROWS[::-1]}))
    assert isinstance(sheets["Huge"].text, Refusal)
    assert [of_sheet(sheets, name).reading.pairs for name in ("Before", "After")] == [
        ROWS,
        ROWS[::-1],
    ]


def test_the_limits_on_columns_and_sheets_are_named():
    assert sheets_of(xlsx({"A": [range(52)]}))["A"].unread == {Unread.TOO_WIDE: ["AY1", "AZ1"]}
    with pytest.raises(Refusal, match="too-many-sheets"):
        opened(xlsx({str(number): ROWS for number in range(201)}))


def test_empty_formatted_rows_count_against_no_limit():
    rows = b'<row r="9" s="1"><c r="A9" s="1"/><c r="B9" s="1"/></row>' * 600_000
    assert opened(altered(SHEET, b"</sheetData>", rows + b"</sheetData>")).reading.pairs == ROWS
    row = b"<table:table-row "
    rows = b'%stable:style-name="a"><table:table-cell/></table:table-row>' % row * 500_000
    data = altered("content.xml", row, rows + row, (SAVED / "week.ods").read_bytes())
    assert opened(data).sheet == "Words"


READ_UNDER_A_CAP = """
import asyncio, resource, sys
from game.lists.listing import first_sheet, of_sheet
from game.lists.workbooks import book
resource.setrlimit(resource.RLIMIT_AS, (250 * 2**20,) * 2)
sheets = asyncio.run(book.read(sys.stdin.buffer.read(), True, lambda done: asyncio.sleep(0)))
of_sheet(sheets, first_sheet(sheets))
"""


def one_long_text_in_many_cells():
    data = (SAVED / "week.xlsx").read_bytes()
    data = altered("xl/sharedStrings.xml", b"<si>", b"<si><t>%s</t>" % (b"x" * 10**6), data)
    rows = b'<row><c t="s"><v>0</v></c></row>' * 5000
    for number in 1, 2, 3:
        data = altered(SHEET.replace("1", str(number)), b"<sheetData>", b"<sheetData>" + rows, data)
    return data


UNSOUND = {
    "bytes": (lambda: altered(SHEET, b"<sheetData>", b" " * 40_000_000), "too-many-cells"),
    "styles": (
        lambda: altered("xl/styles.xml", b"<fonts", b"<a/>" * 600_000 + b"<fonts"),
        "too-many-cells",
    ),
    "one text": (one_long_text_in_many_cells, "list-too-big"),
    "entities": (
        lambda: altered(SHEET, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
        "workbook-damaged",
    ),
    "nesting": (
        lambda: altered("xl/styles.xml", b"<fonts", b"<a>" * 9000 + b"</a>" * 9000 + b"<fonts"),
        "workbook-damaged",
    ),
    "cut": (lambda: xlsx({"A": ROWS})[:-100], "workbook-damaged"),
    "old": (lambda: files.OLD_OFFICE + bytes(500), "spreadsheet"),
    "no sheets": (lambda: zipped({"[Content_Types].xml": "<a/>"}), "not-text"),
}


@pytest.mark.parametrize("kind", UNSOUND)
def test_an_unsound_workbook_is_refused_under_a_cap_on_memory(kind):
    make, cause = UNSOUND[kind]
    run = subprocess.run(
        [sys.executable, "-c", READ_UNDER_A_CAP], input=make(), capture_output=True, timeout=60
    )
    assert f"Refusal: ('{cause}'" in run.stderr.decode()


@pytest.mark.parametrize("name", ["lesson.xlsx", "lesson.ods"])
def test_any_damage_to_the_xml_is_read_or_refused(name):
    with zipfile.ZipFile(SAVED / name) as archive:
        parts = {n: archive.read(n) for n in archive.namelist() if n.endswith((".xml", ".rels"))}
    rng, refused = Random(0), 0
    for _ in range(150):
        data = parts[part := rng.choice(sorted(parts))]
        word = rng.choice([*re.finditer(rb"\w+", data)])
        new = data[: word.start()] + rng.choice([b"", b"x", b"-1", b"9" * 30]) + data[word.end() :]
        try:
            assert opened(zipped(parts | {part: new})).rows
        except Refusal:
            refused += 1
    assert 0 < refused < 150


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.docx", zipped({"a": ""}), "document"),
        ("a.csv", zipped({"word/document.xml": ""}), "document"),
        ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1", "document"),
        ("a.txt", b"{\\rtf1 dog, perro}", "document"),
        ("a.numbers", zipped({"a": ""}), "spreadsheet"),
        ("a", b"%PDF-1.7", "pdf"),
        ("a.apkg", zipped({"media": ""}), "anki-package"),
        ("a", zipped({"collection.anki21": ""}), "anki-package"),
        ("a.json", b'\xef\xbb\xbf[\n {"front": "dog"', "json"),
        ("a.txt", b'[["dog", "perro"]]', "json"),
        ("a.png", b"\x89PNG\r\n\x1a\n", "not-text"),
        ("a.memorymatch", deckfile.write(of_texts(ROWS)), "deck-as-list"),
        ("a.xlsx", zipped({"a": ""}), "workbook-too-big"),
        ("a.xlsx", b"dog,perro", "list-too-big"),
    ],
    ids=range(14),
)
def test_a_file_of_any_size_gets_advice_that_fits_its_kind(name, data, cause):
    with pytest.raises(Refusal) as refusal:
        files.kind(name, data, size=10**9)
    assert refusal.value.cause == cause


def test_pasted_json_gets_advice_too():
    with pytest.raises(Refusal, match="json"):
        read('{\n  "dog": "perro"\n}')
    assert read('[sic], "so"\n{a}, b').pairs == [("[sic]", "so"), ("{a}", "b")]


def test_an_ods_writes_equal_cells_and_empty_ones_once_with_a_count():
    def cell(text, count=1):
        start = f'<table:table-cell table:number-columns-repeated="{count}">'
        return f"{start}<text:p>{text}</text:p></table:table-cell>"

    rows = cell("taxi", 2) + cell("a"), cell("", 2) + cell("b")
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    content = f'<table:table table:name="Words">{table}</table:table>'
    data = zipped(
        {"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content}
    )
    assert [row.split("\t") for row in sheets_of(data)["Words"].text.split("\n")] == [
        ["taxi", "taxi", "a"],
        ["", "", "b"],
    ]
