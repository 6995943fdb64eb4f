"""Finds pictures by their names in one language.

It is better to find no picture than a wrong one. A picture is sure if the word is one of its names.
It is only a guess if the word is an important part of a name.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from game.cards.grammar import Grammar, plain, without_accents
from game.cards.naming import Names
from game.cards.topics import EVERYDAY

# These scores say how well a word fits a picture, by where the word is found.
NAME, OTHER_NAME, HEAD_OF_NAME, PART_OF_NAME = 100, 90, 44, 36
SURE = 60  # A lower score is a guess.
FAMILIAR = 4  # This is added for an everyday picture.
INFLECTED = 8  # This is subtracted if the word is a name with an ending, or with other accents.
CHANGED = 50  # This is subtracted if the name loses an ending too: "Küche" is not "Kuchen".
MOST_KINDS = 6  # A noun that more pictures share, such as "face", is too general for any.

_NO_SPACES = "\u0e00"  # Thai, Chinese and Japanese come after this, and use no spaces.
_NOTES = re.compile(r"[(\[（［].*?[)\]）］]")
_ALTERNATIVES = re.compile("[,;/、，،]")

Scores = dict[str, float]  # by emoji


class _Text(NamedTuple):
    """Holds a picture's words for a search, in plain form and with a space on both sides."""

    emoji: str
    name: str
    text: str  # the name, and all other words
    bonus: int

    def closeness(self, typed: str) -> float:
        """Return a score. A whole word beats the start of one, and the name beats other words."""
        _, name, text, bonus = self
        start, whole = f" {typed}", f" {typed} "
        hits = (
            9
            if name == whole
            else (whole in name) + (start in name) + (whole in text) + (start in text)
        )
        return 20 * hits + bonus + len(typed) * (1 if name == whole else 1 / len(name))


class PictureFinder:
    def __init__(self, names: Names, language: str) -> None:
        self.names, self._grammar = names, Grammar(language)
        self._texts = _texts(names)

    def scores(self, text: str) -> Scores:
        """Return the pictures that fit a card such as "la robe" or "Hut, der (m.)"."""
        scores: Scores = {}
        for words in map(self._grammar.words, alternatives(text)):
            typed = "".join(words)
            for stem in self._grammar.stems(words):
                for emoji, found, score in self._index.get(stem, ()):
                    if found != typed:
                        is_whole = without_accents(found) in without_accents(typed)
                        score -= INFLECTED if is_whole else CHANGED
                    if score > scores.get(emoji, 0):
                        scores[emoji] = score
            if scores:
                break
        return scores

    def search(self, query: str) -> Scores:
        """Return the pictures for what has been typed so far, which may be part of a word."""
        words = self._grammar.words(_NOTES.sub("", query))
        found, forms = self._texts if words else [], [without_accents(" ".join(words))]
        for word in words:
            stems = {without_accents(stem) for stem in self._grammar.stems([word])}
            # Nearly every name has any one or two letters, so they must be at the start of a word.
            parts = [f" {stem}" if len(stem) < 3 and stem < _NO_SPACES else stem for stem in stems]
            found = [each for part in sorted(parts) for each in found if part in each.text]
            forms += sorted(stems.difference(forms)) if len(words) == 1 else ()
        return best_of({each.emoji: each.closeness(form) for each in found} for form in forms)

    @cached_property
    def _index(self) -> dict[str, list[tuple[str, str, float]]]:
        """Return, for each stem, the pictures that have it, with the whole word and its score."""
        shared = Counter(word for naming in self.names.values() for word in naming.keywords)
        index = defaultdict(list)
        for emoji in self.names:
            for words, score in self._terms(emoji, shared):
                for stem in self._grammar.stems(words):
                    index[stem].append((emoji, "".join(words), score + _bonus(emoji)))
        return index

    def _terms(self, emoji: str, shared: Counter[str]) -> Iterator[tuple[list[str], float]]:
        """Yield each text that may name a picture, split into words, with its score.

        A keyword counts only if it is part of a name. Other keywords are just related, as "knee" is
        to a leg. An everyday picture already has the right word, so its parts do not count: "table"
        must not find table tennis, but "clown" may find "clown face".
        """
        grammar, naming = self._grammar, self.names[emoji]
        names = [grammar.words(name) for name in (naming.name, *naming.others)]
        yield from ((words, OTHER_NAME if number else NAME) for number, words in enumerate(names))
        phrases = [" ".join(words) for words in names]
        for keyword in naming.keywords:
            text = " ".join(words := grammar.words(keyword))
            if not (name := next((name for name in phrases if text in name != text), "")):
                continue
            if grammar.is_head(text, name) and shared[keyword] <= MOST_KINDS:
                yield words, HEAD_OF_NAME - min(len(name), 25) / 10
            elif shared[keyword] == 1 and emoji not in EVERYDAY:
                yield words, PART_OF_NAME


def alternatives(text: str) -> list[str]:
    """Return each word that a card offers, without its notes.

    >>> alternatives("Hut, der (m.)")
    ['Hut', ' der ']
    """
    return _ALTERNATIVES.split(_NOTES.sub("", text))


def best_of(opinions: Iterable[Scores]) -> Scores:
    best: Scores = {}
    for scores in opinions:
        best |= scores | {e: max(best[e], scores[e]) for e in best.keys() & scores.keys()}
    return best


def _texts(names: Names) -> list[_Text]:
    lines = (f" {n.name} \t {' '.join((n.name, *n.others, *n.keywords))} " for n in names.values())
    folded = (line.split("\t") for line in without_accents(plain("\n".join(lines))).splitlines())
    return [_Text(e, name, text, _bonus(e)) for e, (name, text) in zip(names, folded, strict=True)]


def _bonus(emoji: str) -> int:
    return FAMILIAR if emoji in EVERYDAY else 0
