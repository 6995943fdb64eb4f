"""Recognises a header row, and what the names of its columns mean."""

import re
from collections.abc import Sequence
from functools import cache

from game.cards import tables
from game.cards.grammar import without_accents
from game.lists.languages import NAMES
from game.lists.lines import NUMBER, share

Header = tuple[str, ...]

WORDS = tables.beside(__spec__)
CARDS, ASIDES, LANGUAGES = WORDS["cards"], WORDS["asides"], {*NAMES, *WORDS["languages"]}
_ARTICLE = r"(?i)^\s*(the |l[ae] |l['’])"
_FILLED_IN = r"(?i)[\d:_]\W*\w?$|^(date|datum|fecha)$"
_TITLE = r"(?=.*[^\W\d]{3})[^a-z].*[\d:_]"  # It finds "Unit 4" and "Name:", but not "The book".


def find(table: Sequence[list[str]]) -> int | None:
    """Return the index of the row that names the columns. Only titles may stand above it."""
    found, pairs = [], 0
    for index, cells in enumerate(table[:10]):
        # A title may look like a pair. Below such a line, only two language names are a header.
        may_be = not pairs or (pairs == 1 and len({*map(language, cells)} - {""}) > 1)
        is_card = index and share(_ARTICLE, cells)  # "The sentence, La phrase" is a pair.
        if may_be and not is_card and _is_header(cells, table[index + 1 : 50]):
            found.append(index)
        elif sum(map(bool, cells)) > 1 and not re.match(_TITLE, "".join(cells)[:200]):
            pairs += 2 if cells[0].islower() else 1
    # "Name, Date" and "Unit 4, Class 5" look like headers too, so prefer any other header.
    return min(found, key=lambda index: share(_FILLED_IN, table[index]) > 0, default=None)


def has_lost_a_column(header: Header, rows: list[list[str]]) -> bool:
    """Return whether a header's first name belongs to row numbers that have been removed."""
    named, is_wider = meanings(header[0]), 2 * sum(len(c) < len(header) for c in rows) > len(rows)
    has_numbers = share(NUMBER, [cells[0] for cells in rows]) > 1 / 2
    return (is_wider or not has_numbers) if named == {"number"} else (is_wider and not named)


def repeats(cells: list[str], header: list[str]) -> bool:
    return [c.casefold() for c in cells if c] == [name.casefold() for name in header if name]


def language(name: str) -> str:
    """Return the tag of the one language that a column's name gives, or nothing."""
    tags = meanings(name) & LANGUAGES
    return tags.pop() if len(tags) == 1 else ""


def meanings(name: str) -> set[str]:
    """Return what a column's name stands for, or nothing if any word of it is unknown.

    >>> sorted(meanings("Übersetzung (Englisch)")), meanings("English muffin")
    (['en', 'translation'], set())
    """
    words = _words(name[:60])
    words = [whole] if (whole := " ".join(words)) in _table() else words  # as in "Tiếng Anh"
    found = {
        word if word.isdecimal() or word in ("a", "b") else _table().get(word) for word in words
    }
    if None in found or not any(word in _table() for word in words):
        return set()
    return {meaning for meaning in found if meaning}


def _is_header(first: list[str], below: Sequence[list[str]]) -> bool:
    others = [c for c in below if sum(map(bool, c)) > 1 and not repeats(c, first)][:5]
    if not others or 2 * sum(map(_has_two_names, others)) > len(others):
        return False  # The whole list is of such words.
    # "No." is a header if it is above numbers, or if it is an extra cell after those were removed.
    return _has_two_names(first) or any(
        all(re.match(NUMBER, "".join(c[n : n + 1])) or (not n and first[len(c) :]) for c in others)
        for n, name in enumerate(first if others[2:] and sum(map(bool, first)) > 1 else ())
        if "number" in meanings(name)
    )


def _has_two_names(cells: list[str]) -> bool:
    """Return whether a row has two names for different things, unlike "English, inglés"."""
    known = [*filter(None, map(meanings, cells))]
    return len(known) > 1 and not (known[0] <= known[1] or known[1] <= known[0])


def _words(name: str) -> list[str]:
    """Return a name's plain words. Thai joins its word for "language" to the next one."""
    name = re.sub("(?<=[a-z])(?=[A-Z][a-z])|ภาษา", " ", name).replace("ı", "i")
    return re.findall(r"\d+|#|[^\d\s_()\[\]/.,:*'’#-]+", without_accents(name).casefold())


@cache
def _table() -> dict[str, str]:
    groups = {"": WORDS["fillers"]["any"]} | WORDS["languages"] | CARDS | ASIDES | WORDS["others"]
    named = {code: code for code in WORDS["codes"]["any"].split()}
    named |= {name: tag for tag in NAMES for name in " ".join(_words(NAMES[tag])).split(" | ")}
    return named | {word: meaning for meaning, words in groups.items() for word in _words(words)}
