"""Knows a row that names its columns, and what those names mean."""

import re
from collections.abc import Sequence
from functools import cache

from game.cards import tables
from game.cards.grammar import without_accents
from game.lists.lines import share

Header = tuple[str, ...]

WORDS = tables.beside(__spec__)
CARDS, ASIDES, LANGUAGES = WORDS["cards"], WORDS["asides"], WORDS["languages"]
_FILLED_IN = r"(?i)[\d:_]\W*\w?$|^(date|datum|fecha)$"
_TITLE = r"(?=.*[^\W\d]{3})[^a-z].*[\d:_ ]"  # It finds "Unit 4" and "Name:", but not "Hot, Cold".


def find(table: Sequence[list[str]]) -> int | None:
    """Return the index of the row that names the columns. Only titles may stand above it."""
    found = []
    for index, cells in enumerate(table[:10]):
        if _is_header(cells, table[index + 1 : 50]):
            found.append(index)
        elif sum(map(bool, cells)) > 1 and not re.match(_TITLE, "".join(cells)[:200]):
            break
    # "Name, Date" and "Unit 4, Class 5" are made of such names too, so a later header comes first.
    return min(found, key=lambda index: share(_FILLED_IN, table[index]) > 0, default=None)


def repeats(cells: list[str], header: Header) -> bool:
    return [c.casefold() for c in cells if c] == [name.casefold() for name in header if name]


def language(name: str) -> str:
    """Return the tag of the one language that a column's name gives, or nothing."""
    tags = meanings(name) & LANGUAGES.keys()
    return tags.pop() if len(tags) == 1 else ""


def meanings(name: str) -> set[str]:
    """Return what a column's name stands for, or nothing if any word of it is unknown.

    >>> sorted(meanings("Übersetzung (Englisch)")), meanings("English muffin")
    (['en', 'translation'], set())
    """
    words = _words(name[:60])
    found = {
        word if word.isdecimal() or word in ("a", "b") else _table().get(word) for word in words
    }
    if None in found or not any(word in _table() for word in words):
        return set()
    return {meaning for meaning in found if meaning}


def _is_header(first: list[str], below: Sequence[list[str]]) -> bool:
    others = [c for c in below if sum(map(bool, c)) > 1 and not repeats(c, tuple(first))][:5]
    if not others or 2 * sum(map(_has_two_names, others)) > len(others):
        return False  # The whole list is of such words.
    return _has_two_names(first) or any(
        "number" in meanings(name) and all(c[index:] and c[index].isdecimal() for c in others)
        for index, name in enumerate(first if others[2:] and sum(map(bool, first)) > 1 else ())
    )


def _has_two_names(cells: list[str]) -> bool:
    """Return whether a row has two names for different things, unlike "English, inglés"."""
    known = [*filter(None, map(meanings, cells))]
    return len(known) > 1 and not (known[0] <= known[1] or known[1] <= known[0])


def _words(name: str) -> list[str]:
    name = re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", name)
    return re.findall(r"\d+|#|[^\d\s_()\[\]/.,:*'’#-]+", without_accents(name).casefold())


@cache
def _table() -> dict[str, str]:
    groups = {"": WORDS["fillers"]["any"]} | LANGUAGES | CARDS | ASIDES | WORDS["others"]
    return {word: meaning for meaning, words in groups.items() for word in _words(words)}
