"""Tells which language a list of words is in, by the everyday words of each language."""

from collections.abc import Mapping, Sequence

from game.cards.finding import alternatives
from game.cards.grammar import Grammar, plain
from game.cards.naming import Names
from game.cards.topics import EVERYDAY

SAMPLE = 40  # So many of a list's words are looked at.
# A word that a language has counts 1. These are added if it has that language's article, and if it
# is spelt just so, capitals included. The last is for a word with a letter that the language lacks.
ARTICLE, EXACT, FOREIGN = 0.5, 0.25, -1


class Lexicon:
    def __init__(self) -> None:
        self._languages: dict[str, _Language] = {}

    def add(self, data: bytes) -> None:
        lines = (line.split("\t") for line in data.decode().split("\n"))
        self._languages |= {tag: _Language(tag, words) for tag, words in lines}

    def language_of(self, texts: Sequence[str], usual: str) -> str:
        """Return the language of these cards if it is clearly not the `usual` one, or nothing."""
        sample = [alternatives(text)[0].strip() for text in texts[:SAMPLE]]
        scores = {tag: sum(map(its.evidence, sample)) for tag, its in self._languages.items()}
        best = max(scores, key=scores.__getitem__)
        least = max(2, len(sample) / 3, scores.get(usual, 0) + 1)
        return best if scores[best] >= least else ""


class _Language:
    def __init__(self, tag: str, words: str) -> None:
        self._grammar, self._spelt = Grammar(tag), set(words.split("|"))
        folded = plain(words.replace("|", "\n")).replace(" ", "")
        self._folded, self._letters = set(folded.split("\n")), set(folded)

    def evidence(self, text: str) -> float:
        words, whole = self._grammar.words(text), plain(text).split()
        joined = "".join(words)
        if joined in self._folded or not self._folded.isdisjoint(self._grammar.stems(words)):
            score = 1 + EXACT * (text in self._spelt)
        else:
            # A few hundred words cannot show all the characters of Chinese, so only accents count.
            is_foreign = any("À" <= c <= "ӿ" and c not in self._letters for c in joined)
            score = FOREIGN * is_foreign
        return score + ARTICLE * (words != whole)


def write(languages: Mapping[str, Names]) -> bytes:
    """Return the file of a lexicon. A line has a language's tag, a tab, and words between bars."""
    lines = []
    for tag, names in languages.items():
        namings = [names[emoji] for emoji in EVERYDAY]
        words = {naming.name for naming in namings}
        words.update(other for naming in namings for other in naming.others if " " not in other)
        lines.append(f"{tag}\t{'|'.join(sorted(words - {''}))}")
    return "\n".join(lines).encode()
