"""Guesses the language of a list of words, from the everyday words of each language."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import islice

from game.cards.card import Card, Pair, Word, text_of
from game.cards.finding import alternatives
from game.cards.grammar import Grammar, plain

SAMPLE = 24  # This many of a list's cards are looked at.
# Looking words up is slow, so only this many languages with similar spelling are tried.
SHORTLIST = 5
# A language scores 1 for each card whose word it has. It scores more if the card has its article,
# if the capitals match too, and for each run of one or three letters that occurs in its words.
ARTICLE, EXACT, RUNS = 0.5, 0.25, {1: 1.0, 3: 2.0}
# The best language must be this far ahead of the next one, and of the page's language.
LEAD, LEAD_OVER_USUAL = 0.5, 0.7


class LanguageGuesser:
    def __init__(self) -> None:
        self._languages: dict[str, _Language] = {}

    def add(self, data: bytes) -> None:
        lines = (line.split("\t") for line in data.decode().split("\n"))
        self._languages |= {tag: _Language(tag, words) for tag, words in lines}

    def languages_of(
        self, pairs: Sequence[Pair], given: tuple[str, str], usual: str
    ) -> tuple[str, str]:
        """Return each side's language: the `given` one, or else the one that it is clearly in.

        If all cards are in the `usual` language, which is the page's, no language is set.
        """
        sides = (a for a, _ in pairs), (b for a, b in pairs if text_of(b) != text_of(a))
        first, second = (
            tag or self._language_of(cards, usual) for tag, cards in zip(given, sides, strict=True)
        )
        return given if {first, second} <= {"", usual} else (first, second)

    def _language_of(self, cards: Iterable[Card], usual: str) -> str:
        texts = (card.text for card in cards if isinstance(card, Word) and card.text)
        words = (alternatives(text)[0].strip() for text in islice(texts, SAMPLE))
        sample = [word for word in words if any(map(str.isalpha, word))]
        if len(sample) < 2 or not self._languages:
            return ""
        scores = {tag: sum(map(its.spelling_score, sample)) for tag, its in self._languages.items()}
        for tag in {usual, *sorted(scores, key=scores.__getitem__)[-SHORTLIST:]} & scores.keys():
            scores[tag] += sum(map(self._languages[tag].evidence, sample))
        *_, second, best = sorted(scores, key=scores.__getitem__)
        noise = max(len(sample), 5) ** 0.5  # This is how far chance alone may move a score.
        leads = scores[best] - scores[second] >= LEAD * noise
        leads_usual = scores[best] - scores.get(usual, 0) >= LEAD_OVER_USUAL * noise
        return best if leads and (leads_usual or best == usual) else ""


class _Language:
    def __init__(self, tag: str, words: str) -> None:
        self._tag, self._words = tag, words
        # These are cached, because a list is read again for each letter that is typed.
        self.spelling_score, self.evidence = cache(self._spelling_score), cache(self._evidence)

    def _spelling_score(self, text: str) -> float:
        return sum(weight for run, weight in _runs(text) if run in self._text)

    def _evidence(self, text: str) -> float:
        grammar, folded = self._dictionary
        words = grammar.words(text)
        is_known = "".join(words) in folded or not folded.isdisjoint(grammar.stems(words))
        has_article = words != plain(text).split()
        return is_known + ARTICLE * has_article + EXACT * (f"|{text}|" in self._words)

    @cached_property
    def _text(self) -> str:
        return plain(self._words)

    @cached_property
    def _dictionary(self) -> tuple[Grammar, set[str]]:
        folded = plain(self._words.replace("|", "\n")).replace(" ", "")
        return Grammar(self._tag), set(folded.split("\n"))


@cache
def _runs(text: str) -> list[tuple[str, float]]:
    """Return the runs of letters in a card's first words, each with its weight."""
    words, runs = plain(text).split()[:4], []
    for size, weight in RUNS.items():
        padded = [f" {word} " if size > 1 else word for word in words]
        found = [word[n : n + size] for word in padded for n in range(len(word) - size + 1)]
        runs += [(run, weight / len(found)) for run in found]
    return runs


def write(languages: Mapping[str, Iterable[str]]) -> bytes:
    """Return the guesser's file. A line has a language's tag, a tab, and words between bars."""
    lines = (f"{tag}\t|{'|'.join(sorted({*words} - {''}))}|" for tag, words in languages.items())
    return "\n".join(lines).encode()
