"""Recognises a column with extra information about a word, such as its pronunciation."""

import re
import unicodedata

from game.cards.grammar import without_accents
from game.lists.lines import share

# These patterns are compiled on first use, because compiling them now would delay the chooser. The
# first finds signs that only phonetic writing has. The second adds letters that some languages
# have.
_PHONETIC = r"^/.+/$|^\[.+\]$|[ˈˌːɪʊʃʒɑʌɐʁɒɜɹɡʧʤ]|[a-z]-[A-Z]{2}|[A-Z]{2}-[a-z]"
_MAYBE_PHONETIC = f"{_PHONETIC}|[əæθðŋɛɔ]"
_GRAMMAR = (
    r"(?i)^(?:\W*(?:[mfnv]|masc|fem|neut|masculine|feminine|neuter|pl|noun|verb|adj|adjective|adv"
    r"|adverb|prep|pron|conj|v[ti]|n[mf]|der|die|das|el|la|le|de|het|en|ett)\b)+\W*$"
)
_HAN = "[\u3400-\u9fff]"
_KANA = r"^[\u3040-\u30ff\W]+$"
_CJK = "[\u3040-\u30ff\u3400-\u9fff]"
# These find the syllables of Japanese and of Chinese, as they are spelt in Latin letters.
_ROMAJI = r"(?:kk|ss|tt|pp|s?sh|t?ch|t?ts|[kgszjtdnhfbpmrw])?y?[aiueo]|n|[\W\d]"
_PINYIN = r"(?:[zcs]h|[b-df-hj-np-tw-z])?[aeiouv]{1,3}(?:(?:ng?|r)(?![aeiou]))?|[\W\d]"


def is_aside(index: int, table: dict[int, list[str]]) -> bool:
    """Return whether a column holds pronunciation or grammar, or explains another column."""
    cells = [*filter(None, table[index])]
    if share(_MAYBE_PHONETIC, cells) > 0.5 and share(_PHONETIC, cells) > 0.2:
        return True
    for other in table.keys() - {index}:
        rows = [row for row in zip(table[other], table[index], strict=True) if all(row)]
        if _is_reading(rows):
            return True
        # Loan words can pass these tests by chance, so they apply only to columns on the right.
        tests = [_is_example] * (index > min(table)) + [_is_form, _begins_alike] * (index > other)
        if any(sum(test(*row) for row in rows) > 0.6 * len(rows) for test in tests):
            return True
    return share(_GRAMMAR, cells) > 0.9


def _is_reading(rows: list[tuple[str, str]]) -> bool:
    """Return whether the cells spell out Japanese or Chinese words, in kana or Latin letters."""
    words, cells = [word for word, _ in rows], [without_accents(cell).lower() for _, cell in rows]
    if share(_HAN, words) > 0.3 and share(_KANA, cells) > 0.7:
        return True
    spelt = (share(f"^(?:{syllables})*+$", cells) for syllables in (_ROMAJI, _PINYIN))
    return share(_CJK, words) > 0.5 and max(spelt) > 0.8


def _begins_alike(word: str, cell: str) -> bool:
    """Return whether a Latin spelling begins with the same sound as a word in another alphabet.

    Unicode names a letter by its sound, as in "CYRILLIC SMALL LETTER ES".
    """
    name = unicodedata.name(word[0], "").partition(" WITH ")[0].rpartition(" ")[2]
    initial = without_accents(cell)[:1].upper()
    return word[0] >= "\u0370" and "A" <= initial <= "Z" and initial in name[:2]


def _is_form(word: str, cell: str) -> bool:
    """Return whether a cell is the word again, in its plural or in traditional characters."""
    if re.match(_HAN, word) and re.match(_HAN, cell):
        return len(word) == len(cell)
    word, cell = (without_accents(text).casefold().rpartition(" ")[2] for text in (word, cell))
    return cell.startswith("-") or (2 < len(word) < len(cell) and cell.startswith(word))


def _is_example(word: str, cell: str) -> bool:
    """Return whether a cell is a sentence with the word in it, whatever its ending or article."""
    word = max(word.casefold().split(), key=len)
    if re.search(_CJK, word):
        return len(cell) > len(word) + 2 and (word[:-1] or word) in cell
    stem = word[: max(3, len(word) - 2)]
    return cell.count(" ") > 1 and len(word) > 1 and f" {stem}" in f" {cell.casefold()}"
