"""Reduces a word to forms that can be compared with a picture's name."""

import re
import unicodedata

from game.cards import tables

_TABLES = tables.beside(__spec__)
LESSON_ARTICLES = {tag: row.split() for tag, row in _TABLES["lesson articles"].items()}
# In these languages the main noun comes first: "tenis de mesa", not "table tennis".
_HEAD_FIRST = "ar ca cy es fa fr ga he id it ms pt ro so sq sw th tl vi"
_SHORTEST_STEM = {"ar": 2, "he": 2, "ko": 1, "tr": 2}  # It is 3 letters in other languages.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u0655\xad\u200c\u200d]")
_MARKS = re.compile(r"[!-/:-@\[-`{-~¡¿«»‘’“”„–—、。・،؟]")
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}


def plain(text: str) -> str:
    """Return a text in lower case, with spaces for its punctuation.

    >>> plain("L’Arc-en-ciel"), plain("ねこ")
    ('l arc en ciel', 'ネコ')
    """
    text = unicodedata.normalize("NFKC", text).casefold().replace("œ", "oe")
    return _MARKS.sub(" ", text.translate(_TO_KATAKANA) if text > "\u3040" else text)


def without_accents(text: str) -> str:
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", text)))


class Grammar:
    def __init__(self, language: str) -> None:
        self._articles = set(_TABLES["articles"].get(language, "").casefold().split())
        endings = _TABLES["endings"].get(language, "").casefold().split()
        self._starts = [ending[:-1] for ending in endings if ending.endswith("-")]
        self._endings = tuple(ending for ending in endings if not ending.endswith("-"))
        self._shortest = _SHORTEST_STEM.get(language, 3)
        self._is_head_first = language in _HEAD_FIRST.split()
        # Only accents tell "cá" (fish) from "cà" (aubergine).
        self._keeps_accents = language == "vi"

    def words(self, text: str) -> list[str]:
        """Return the words of a text, without the articles at its start.

        >>> Grammar("fr").words("de l'eau")
        ['eau']
        """
        words = plain(text).split()
        while len(words) > 1 and self._bare(words[0]) in self._articles:
            del words[0]
        return words

    def is_head(self, noun: str, name: str) -> bool:
        """Return whether a noun is the main noun of a name, as "tree" is in "palm tree"."""
        return name.startswith(noun + " ") if self._is_head_first else name.endswith(noun)

    def stems(self, words: list[str]) -> set[str]:
        """Return the words joined together, with and without the endings of the first and last.

        >>> Grammar("de").stems(["äpfel"]) & Grammar("de").stems(["apfel"])
        {'apfel'}
        """
        if len(words) < 2:
            return {stem for word in words for stem in self._stems(self._bare(word))}
        first, *rest = map(self._bare, words)
        middle = "".join(rest[:-1])
        return {a + middle + b for a in self._stems(first) for b in self._stems(rest[-1])}

    def _stems(self, word: str) -> set[str]:
        forms = [word, *(word[len(start) :] for start in self._starts if word.startswith(start))]
        if word.endswith(self._endings):
            forms += [form.removesuffix(ending) for form in forms for ending in self._endings]
        return {word, *(form for form in forms if len(form) >= self._shortest)}

    def _bare(self, word: str) -> str:
        return word if self._keeps_accents or word.isascii() else without_accents(word)
