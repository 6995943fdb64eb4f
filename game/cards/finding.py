"""Finds pictures by their names in one language."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from operator import add
from typing import NamedTuple

from game.cards.card import Picture
from game.cards.grammar import Grammar, plain, without_accents
from game.cards.naming import Names
from game.cards.sets import SETS, emoji_of
from game.cards.topics import TOPICS

# These say how well a word fits a picture, by where the word is found.
NAME, OTHER_NAME, PART_OF_NAME, KEYWORD = 100, 90, 44, 36
# These are added for a picture that is in a set or a topic, and for one in `_TYPICAL`.
EVERYDAY, TYPICAL = 8, 27
GOOD = 41  # A word gets no picture that fits less well.
INFLECTED = 8  # This is then taken off if the word fits only without its ending or its accents.

# Each of these is the usual picture for a plain noun, such as milk, tree or shoe, though its name
# may describe the drawing: "glass of milk". So any word that goes with it may be that noun.
_TYPICAL = frozenset(
    """🥛 🧀 🍚 🍞 🥩 🍯 🍫 🍰 🍦 🍊 🍎 🌽 🥬 🍲 🍝 ☕ 🍵 🧃 🍷 🍺 🥣 🌳 🌼 🍃
    💧 🌧 ❄ 🌬 🌩 🌙 ⭐ 🌊 🌍 🏖 🏝 🌉 🐕 🐈 🐑 🐔 🐁 🐇 🐻 🦁 🐺 🦊 🐸 🐝
    🐿 🐚 🚗 🚚 🚆 🚌 ⛵ 🚦 🛣 🏠 🏪 ⚽ 🎲 🎁 🎹 🎵 👞 👢 👒 🧢 👖 👔 👜 👓
    🩱 📕 📓 ✉ 📦 📏 🗺 💻 📱 🖼 💰 💡 ⏰ 🛋 🗑 🔒 ✋ 💪 👁 ❤ 👮 🧑‍⚕ 🧑‍🏫 👴
    👵""".split()  # noqa: SIM905
)
_SEVERAL = ("🍽", "🍴")  # These show each thing that their names list.
_PING_PONG = "🏓"  # Many languages give it the keyword "table", for which there is no picture.
_EVERYDAY = {
    emoji_of(card)
    for deck in (*SETS.values(), *TOPICS.values())
    for card, _ in deck.pairs
    if isinstance(card, Picture)
}
_NO_SPACES = "\u0e00"  # Thai, Chinese and Japanese come after this, and do not space their words.
_NOTES = re.compile(r"[(\[（［].*?[)\]）］]")
_ALTERNATIVES = re.compile("[,;/、，،]")

Scores = dict[str, float]  # by emoji


class _Text(NamedTuple):
    """Holds a picture's words for a search. They are plain, and each has a space on both sides."""

    emoji: str
    name: str
    text: str  # the name, and all other words
    bonus: int

    def closeness(self, typed: str) -> float:
        """Return more for a whole word than for its start, and more in the name than elsewhere."""
        _, name, text, bonus = self
        start, whole = f" {typed}", f" {typed} "
        hits = (
            9
            if name == whole
            else (whole in name) + (start in name) + (whole in text) + (start in text)
        )
        return 20 * hits + bonus + len(typed) * (1 if name == whole else 1 / len(name))


class Finder:
    def __init__(self, names: Names, language: str) -> None:
        self.names, self._grammar = names, Grammar(language)
        self._texts = _texts(names)

    def scores(self, text: str) -> Scores:
        """Return the pictures that fit a card such as "la robe" or "Hut, der (m.)" well enough."""
        scores: Scores = {}
        for part in _ALTERNATIVES.split(_NOTES.sub("", text)):
            words = self._grammar.words(part)
            for stem in self._grammar.stems(words):
                for emoji, found, score in self._index.get(stem, ()):
                    score -= INFLECTED * (found != "".join(words))
                    scores[emoji] = max(score, scores.get(emoji, 0))
            if scores:
                break
        return scores

    def search(self, query: str) -> Scores:
        """Return the pictures for what has been typed so far, which may be part of a word."""
        words = self._grammar.words(_NOTES.sub("", query))
        found, forms = self._texts if words else [], [without_accents(" ".join(words))]
        for word in words:
            stems = {without_accents(stem) for stem in self._grammar.stems([word])}
            # A letter or two must start a word, as nearly every picture has them somewhere.
            parts = [f" {stem}" if len(stem) < 3 and stem < _NO_SPACES else stem for stem in stems]
            found = [each for part in sorted(parts) for each in found if part in each.text]
            forms += sorted(stems.difference(forms)) if len(words) == 1 else ()
        return added(({each.emoji: each.closeness(form) for each in found} for form in forms), max)

    @cached_property
    def _index(self) -> dict[str, list[tuple[str, str, float]]]:
        """Return, for each stem, the pictures that have it, with the whole word and its score."""
        shared = Counter(word for naming in self.names.values() for word in naming.keywords)
        index = defaultdict(list)
        for emoji in self.names:
            for words, score in self._terms(emoji, shared):
                if (score := score + _bonus(emoji)) >= GOOD:
                    for stem in self._grammar.stems(words):
                        index[stem].append((emoji, "".join(words), score))
        return index

    def _terms(self, emoji: str, shared: Counter[str]) -> Iterator[tuple[list[str], float]]:
        """Yield each text that may be the word for a picture, as words, with its score.

        A keyword that many pictures share, such as "clothing", says little. One that only
        qualifies another word, as "table" does in "table tennis", is not the picture's word at all.
        """
        grammar, naming, is_typical = self._grammar, self.names[emoji], emoji in _TYPICAL
        names = [grammar.words(name) for name in (naming.name, *naming.others)]
        yield from ((words, OTHER_NAME if number else NAME) for number, words in enumerate(names))
        if is_typical:
            yield from (([word], KEYWORD - 12) for name in names for word in name if len(word) > 3)
        if emoji in _SEVERAL:
            yield from (([word], GOOD) for word in names[0] if len(word) > 3)
        keywords = {k: grammar.words(k) for k in naming.keywords if emoji != _PING_PONG or " " in k}
        phrases = [" ".join(words) for words in (*names, *keywords.values())]
        for keyword, words in keywords.items():
            text = " ".join(words)
            name = next((name for name in phrases[: len(names)] if text in name), "")
            if name and (is_typical or emoji in _SEVERAL or grammar.is_head(text, name)):
                yield words, PART_OF_NAME - min(len(name), 25) / 10
            elif is_typical or not any(text in phrase != text for phrase in phrases):
                yield words, KEYWORD - min(2 * (shared[keyword] - 1), 12) - len(keywords) / 20


def added(opinions: Iterable[Scores], combine: Callable[[float, float], float] = add) -> Scores:
    """Return the scores in several languages as one."""
    total: Scores = {}
    for scores in opinions:
        both = {
            emoji: combine(total[emoji], scores[emoji]) for emoji in total.keys() & scores.keys()
        }
        total |= scores | both
    return total


def _texts(names: Names) -> list[_Text]:
    lines = (f" {n.name} \t {' '.join((n.name, *n.others, *n.keywords))} " for n in names.values())
    folded = (line.split("\t") for line in without_accents(plain("\n".join(lines))).splitlines())
    return [_Text(e, name, text, _bonus(e)) for e, (name, text) in zip(names, folded, strict=True)]


def _bonus(emoji: str) -> int:
    return TYPICAL if emoji in _TYPICAL else EVERYDAY if emoji in _EVERYDAY else 0
