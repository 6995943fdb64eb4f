"""Workbooks, and the advice for files that are no word list."""

import re
import subprocess
import sys
import zipfile
from datetime import date, datetime, time
from pathlib import Path
from random import Random

import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from game.cards import deckfile
from game.cards.deck import of_texts
from game.cards.refusal import Refusal
from game.lists import files
from game.lists.listing import of_sheet, of_workbook
from game.lists.reader import read
from game.lists.workbooks import sheets
from tests.workbooks import ROWS, SHEET, altered, xlsx, zipped

SAVED = Path(__file__).with_name("workbooks")


def opened(data):
    return of_workbook(sheets.read(data))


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
        ((1e20, "dd.mm.yyyy"), "1e+20"),
    ],
)
def test_a_cell_reads_as_it_is_shown(cell, shown):
    assert opened(xlsx({"Words": [*ROWS, ("it", cell)]})).reading.pairs == [*ROWS, ("it", shown)]


def test_dates_from_an_old_mac():
    data = xlsx(
        {"A": [("x", date(2000, 1, 2))]}, lambda book: setattr(book, "epoch", CALENDAR_MAC_1904)
    )
    assert sheets.read(data) == {"A": "x\t2000-01-02"}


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


def test_a_swollen_sheet_does_not_keep_the_others_from_opening():
    data = xlsx({"Swollen": ROWS, "Words": ROWS})
    listing = opened(altered(SHEET, b"<sheetData>", b"<sheetData>" + b"<row/>" * 600_000, data))
    assert listing.reading.pairs == ROWS
    with pytest.raises(Refusal, match="workbook-too-big"):
        of_sheet(listing.sheets, "Swollen")


READ_UNDER_A_CAP = """
import resource, sys
from game.lists.listing import of_workbook
from game.lists.workbooks import sheets
resource.setrlimit(resource.RLIMIT_AS, (250 * 2**20,) * 2)
of_workbook(sheets.read(sys.stdin.buffer.read()))
"""


def one_long_text_in_many_cells():
    data = (SAVED / "week.xlsx").read_bytes()
    data = altered("xl/sharedStrings.xml", b"<si>", b"<si><t>%s</t>" % (b"x" * 10**6), data)
    rows = b'<row><c t="s"><v>0</v></c></row>' * 20_000
    for number in 1, 2, 3:
        data = altered(SHEET.replace("1", str(number)), b"<sheetData>", b"<sheetData>" + rows, data)
    return data


UNSOUND = {
    "bytes": (lambda: altered(SHEET, b"<sheetData>", b" " * 40_000_000), "workbook-too-big"),
    "styles": (
        lambda: altered("xl/styles.xml", b"<fonts", b"<a/>" * 60_000 + b"<fonts"),
        "workbook-too-big",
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
    "no sheets": (lambda: zipped({"[Content_Types].xml": "<a/>"}), "not-text"),
}


@pytest.mark.parametrize("kind", UNSOUND)
def test_an_unsound_workbook_is_refused_under_a_cap_on_memory(kind):
    make, cause = UNSOUND[kind]
    run = subprocess.run(
        [sys.executable, "-c", READ_UNDER_A_CAP], input=make(), capture_output=True
    )
    assert f"Refusal: ('{cause}'" in run.stderr.decode()


@pytest.mark.parametrize("name", ["week.xlsx", "week.ods"])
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
        ("a.xls", b"\xd0\xcf\x11\xe0\xa1\xb1", "spreadsheet"),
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
    ids=range(15),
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
    assert [row.split("\t") for row in sheets.read(data)["Words"].split("\n")] == [
        ["taxi", "taxi", "a"],
        ["", "", "b"],
    ]
