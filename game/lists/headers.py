"""Knows a row that names its columns, and what those names mean."""

import re
from collections.abc import Sequence
from functools import cache

from game.cards import tables
from game.cards.grammar import without_accents

Header = tuple[str, ...]

WORDS = tables.beside(__spec__)
CARDS, ASIDES, LANGUAGES = WORDS["cards"], WORDS["asides"], WORDS["languages"]
_HEADING = re.compile(
    r"(?:lesson|unit|week|chapter|part|section|day|level|topic|list|lektion|kapitel|woche|leçon"
    r"|unité|chapitre|semaine|lección|unidad|tema|semana|lezione|unità|lição|lekcja|урок) ?(\d+)",
    re.IGNORECASE,
)


def find(table: Sequence[list[str]]) -> Header:
    """Return the first row with two cells if it names the columns. In doubt, it is a pair."""
    first, *below = [cells for cells in table if sum(map(bool, cells)) > 1] or [[]]
    others = [cells for cells in below if not repeats(cells, tuple(first))][:5]
    if not others or 2 * sum(map(_has_two_names, others)) > len(others):
        return ()  # The whole list is of such words.
    numbered = (
        name
        for index, name in enumerate(first)
        if others[2:] and all(cells[index:] and cells[index].isdecimal() for cells in others)
    )
    is_over_numbers = any("number" in meanings(name) for name in numbered)
    return tuple(first) if _has_two_names(first) or is_over_numbers else ()


def repeats(cells: list[str], header: Header) -> bool:
    return [c.casefold() for c in cells if c] == [name.casefold() for name in header if name]


def is_heading(cells: list[str]) -> bool:
    """Return whether two cells are a title, such as "Lesson 1: Fruit" but not "Day 1, día 1"."""
    found = len(cells) == 2 and _HEADING.fullmatch(cells[0])
    return bool(found and found[1] not in cells[1])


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
