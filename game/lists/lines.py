"""Cuts a list's text into lines, within the limits."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from game.cards.deck import MAX_PAIRS, MAX_TEXT_BYTES
from game.cards.refusal import Refusal
from game.lists.separators import DELIMITERS

# Empty lines do not count towards this limit, but headings and repeats do.
MAX_LINES = 2 * MAX_PAIRS
MAX_COLUMNS = 50
MAX_LINE = 20_000  # A browser takes seconds to lay out a line with many more characters.
NUMBER = r"^[#(]?\d+(\.\d*)?\)?$"

Lines = dict[int, str]  # These are the lines that hold anything, by their numbers from 1.

_JSON = re.compile(r"""\s*(?:\[\s*)?(?:\{\s*(["']).*?\1\s*:|[\[(]\s*(["']).*?\2\s*,\s*["'])""")
_FILLED = re.compile(f"[^\\s{DELIMITERS}].*")


def checked(text: str) -> str:
    """Return a text with Unix line ends and no long runs of empty rows, or refuse it."""
    text = re.sub("\r\n?|[\x85\u2028\u2029]", "\n", text.removeprefix("\ufeff").rstrip("\x1a"))
    if _JSON.match(text[:1000]):
        raise Refusal("json")
    count = sum(1 for _ in islice(_FILLED.finditer(text), MAX_LINES + 1))
    if text.count("\n") > 2 * count + 500:  # A spreadsheet may save every row that it has.
        text = re.sub(f"\n[\\s{DELIMITERS}]*(?:\n|\\Z)", "\n\n", text)
    if len(text) > MAX_TEXT_BYTES or len(text.encode(errors="replace")) > MAX_TEXT_BYTES:
        raise Refusal("list-too-big")
    if count > MAX_LINES:
        raise Refusal("too-many-pairs", limit=MAX_PAIRS)
    return text


def shortened(text: str) -> str:
    """Cut every huge line short. What is left of it is still refused as too long for a card."""
    return "\n".join(s if len(s) <= MAX_LINE else s[:1000] + "…" for s in text.split("\n"))


def filled(text: str) -> Lines:
    # A wide space is the gap between two cards in Japanese and Chinese lists.
    text = text.replace("\ufeff", "").replace("\xa0", " ").replace("\u3000", "  ")
    return {n: line for n, line in enumerate(text.split("\n"), 1) if _FILLED.search(line)}


def without(text: str, rows: Iterable[range]) -> str:
    numbers = {number for row in rows for number in row}
    return "\n".join(line for n, line in enumerate(text.split("\n"), 1) if n not in numbers)


def share(test: str | Callable[[str], object], texts: Sequence[str]) -> float:
    """Return the share of the texts that pass a test, or in which a pattern is found."""
    passes = re.compile(test).search if isinstance(test, str) else test
    return sum(map(bool, map(passes, texts))) / max(1, len(texts))
