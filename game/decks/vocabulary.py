"""Gives pictures their words, and words their pictures. Each function returns a new draft."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.cards.card import Card, Pair, Picture, Word
from game.cards.finding import Finder, Scores, added
from game.cards.naming import Names
from game.cards.sets import emoji_of
from game.decks.draft import BLANK, Draft

_COLOURS = frozenset("🔴🟠🟡🟢🔵🟣🟤⚫⚪")


class Found(NamedTuple):
    draft: Draft
    tried: int  # So many words were looked up.
    matched: int
    other_word: str  # This is the first word that a picture has replaced, if any has.

    @property
    def is_poor(self) -> bool:
        return 2 * self.matched < self.tried


def name_of(card: Card, names: Names) -> Word | None:
    naming = isinstance(card, Picture) and card.count == 1 and names.get(emoji_of(card))
    return Word(naming.name) if naming else None


def name_pictures(draft: Draft, names: Names, language: str, known: Sequence[Names] = ()) -> Draft:
    """Pair each picture with its name. A second card that the player chose stays."""
    bare = {pair for pair in draft.pairs if pair[1] in (pair[0], BLANK)}
    renamed = _named(translate(draft, names, known), bare, names)
    return renamed._replace(languages=(draft.languages[0], language))


def translate(draft: Draft, names: Names, known: Sequence[Names]) -> Draft:
    """Replace the words that we supplied, in any of the `known` languages, with these names."""
    return _named(draft, {pair for pair in draft.supplied if _is_named(pair, known)}, names)


def follow_picture(draft: Draft, index: int, old: Pair, names: Names) -> Draft:
    """Change a word that we supplied, if its pair has just been given another picture."""
    picture, word = draft.pairs[index]
    is_swapped = isinstance(picture, Picture) and picture != old[0] and word == old[1]
    if not (is_swapped and old in draft.supplied and _is_named(old, [names])):
        return draft
    new = picture, name_of(picture, names) or BLANK
    pairs = (*draft.pairs[:index], new, *draft.pairs[index + 1 :])
    return draft._replace(pairs=pairs, supplied=draft.supplied | {new})


def is_only_words(pair: Pair) -> bool:
    return isinstance(pair[0], Word) and isinstance(pair[1], Word) and pair != (BLANK, BLANK)


def swap_sides(draft: Draft) -> Draft:
    pairs = tuple((second, first) for first, second in draft.pairs)
    return draft._replace(pairs=pairs, languages=draft.languages[::-1])


def find_pictures(
    draft: Draft, finders: Sequence[Finder | None], art: Mapping[str, Picture]
) -> Found:
    """Pair words with pictures, using a finder for each side's language.

    Each lone word gets one. If most pairs have two words, a picture takes the second one's place.
    """
    words = {
        index: list(dict.fromkeys(card for card in pair if isinstance(card, Word) and card.text))
        for index, pair in enumerate(draft.pairs)
        if is_only_words(pair)
    }
    lone = {index: its for index, its in words.items() if len(its) == 1}
    words = lone if 2 * len(lone) >= len(words) else words
    fitting = {
        index: added(f.scores(word.text) for word, f in zip(its, finders, strict=False) if f)
        for index, its in words.items()
    }
    chosen = _assigned(fitting, taken={emoji_of(picture) for picture in draft.deck().pictures})
    pairs = list(draft.pairs)
    for index, emoji in chosen.items():
        pairs[index] = words[index][0], art[emoji]
    unmatched = frozenset(pairs[index] for index in words if index not in chosen)
    replaced = (words[index][1].text for index in sorted(chosen) if index not in lone)
    return Found(
        draft._replace(pairs=tuple(pairs), unmatched=unmatched),
        len(words),
        len(chosen),
        next(replaced, ""),
    )


def _assigned(fitting: Mapping[int, Scores], taken: set[str]) -> dict[int, str]:
    """Return a different picture for as many words as can have one. The best fits choose first."""
    best = {max(scores, key=scores.__getitem__) for scores in fitting.values() if scores}
    if len(best & _COLOURS) < 2:  # "Orange" is a fruit, unless the list has other colours.
        taken = taken | {"🟠"}
    offers = [
        (-score, i, emoji) for i, scores in fitting.items() for emoji, score in scores.items()
    ]
    chosen: dict[int, str] = {}
    for _, index, emoji in sorted(offers):
        if index not in chosen and emoji not in taken:
            chosen[index], taken = emoji, taken | {emoji}
    return chosen


def _is_named(pair: Pair, known: Sequence[Names]) -> bool:
    return any(pair[1] == name_of(pair[0], names) for names in known)


def _named(draft: Draft, which: set[Pair], names: Names) -> Draft:
    new = {pair: (pair[0], word) for pair in which if (word := name_of(pair[0], names))}
    pairs = tuple(new.get(pair, pair) for pair in draft.pairs)
    return draft._replace(pairs=pairs, supplied=draft.supplied.union(new.values()))
