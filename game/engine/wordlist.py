"""Reading word pairs from text and files as people really type and save them."""

import codecs
import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from game.engine.decks import Deck, Pair
from game.engine.refusal import Refusal

MAX_PAIRS = 500
MAX_CHARACTERS = 60
MAX_BYTES = 1_048_576

# In order of preference. The later ones are what Arabic and Japanese keyboards type.
SEPARATORS = "\t;,؛،；，、"
_CONTROLS = "[\x00-\x08\x0e-\x1f]"
_INVISIBLE = re.compile(f"{_CONTROLS}|\u200b")
_SAMPLE = 100_000  # characters: more than the longest list that is allowed
_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods, .numbers; .xls
_DOCUMENTS = (b"%PDF", b"{\\rtf")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal("list-too-big")


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252."""
    check_size(len(data))
    if data.startswith(_SPREADSHEETS):
        raise Refusal("spreadsheet")
    for encoding in _likely_encodings(data):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding).rstrip("\x1a")  # the end-of-file mark of old programs
            if not data.startswith(_DOCUMENTS) and not re.search(_CONTROLS, text):
                return text
    raise Refusal("not-text")


def _likely_encodings(data: bytes) -> list[str]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ["utf-16"]
    if 0 in data:  # UTF-16 with no mark: separators and line ends have one zero byte each
        return ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    return ["utf-8"] if data.startswith(codecs.BOM_UTF8) else ["utf-8", "cp1252"]


def read_words(text: str) -> Deck:
    """One pair for each line that is not blank. A repeated pair counts once."""
    check_size(len(text.encode(errors="replace")))
    text = re.sub("\r\n?|[\x85\u2028\u2029]", "\n", text.replace("\ufeff", ""))
    text = re.sub("[\xa0\u3000]", " ", text) + "\n"
    # Spreadsheets can add empty rows by the thousand.
    text = text[: text.index("\n", len(text.rstrip(f" \n{SEPARATORS}"))) + 1]
    if declared := re.match(r"sep=([\t;,|]) *\n", text):  # Excel's own hint
        separator, text = declared[1], "\n" + text[declared.end() :]
    else:
        separator = _separator(text)
    pairs: dict[frozenset[str], Pair] = {}
    for number, line, cells in _rows(text, separator):
        pair = _pair(number, line, cells, separator)
        pairs.setdefault(frozenset(pair), pair)
        if len(pairs) > MAX_PAIRS:
            raise Refusal("too-many-pairs", limit=MAX_PAIRS)
    return Deck("words", tuple(pairs.values()))


def write_words(pairs: Sequence[Pair]) -> str:
    """Text that `read_words` reads as the same pairs."""
    return "\n".join(", ".join(map(_quoted, dict.fromkeys(pair))) for pair in pairs)


def _quoted(text: str) -> str:
    plain = not re.search(f'["{SEPARATORS}]|^sep=', text)
    return text if plain else '"' + text.replace('"', '""') + '"'


def _separator(text: str) -> str:
    """The separator that splits the most lines. Those inside quotes are text."""
    bare = re.sub(f'(?<![^\n {SEPARATORS}])"[^"]*(?:""[^"]*)*"', "x", text[:_SAMPLE])
    lines = [line.strip() for line in bare.split("\n")]
    return max(SEPARATORS, key=lambda separator: sum(separator in line for line in lines))


def _rows(text: str, separator: str) -> Iterator[tuple[int, str, list[str]]]:
    """The number, first line and filled cells of each row that has any."""
    space = " " if separator == "\t" else " \t"
    text = re.sub(f'(?<=")[{space}]+(?=[\n{re.escape(separator)}])', "", text)
    lines = io.StringIO(text).readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    number = 1
    try:
        for row in reader:
            if cells := [tidy for cell in row if (tidy := _tidy(cell))]:
                yield number, lines[number - 1].lstrip(" "), cells
            number = reader.line_num + 1
    except csv.Error:
        if '"' not in lines[number - 1]:  # the only other fault: a cell past csv's own limit
            raise Refusal("card-too-long", line=number, limit=MAX_CHARACTERS) from None
        raise Refusal("open-quote", line=number) from None


def _tidy(cell: str) -> str:
    return " ".join(_INVISIBLE.sub(" ", cell).split())


def _pair(number: int, line: str, cells: list[str], separator: str) -> Pair:
    if len(cells) > 2:
        raise Refusal("too-many-cells", line=number)
    if any(len(cell) > MAX_CHARACTERS for cell in cells):
        raise Refusal("card-too-long", line=number, limit=MAX_CHARACTERS)
    unsplit = len(cells) == 1 and separator not in line and not line.startswith('"')
    if unsplit and any(other in line.strip() for other in SEPARATORS):
        raise Refusal("other-separator", line=number)  # one card, or two?
    return cells[0], cells[-1]
